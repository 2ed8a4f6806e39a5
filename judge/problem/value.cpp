#include "problem/value.h"

namespace tckit {
namespace {

// In the order of Scalar.
constexpr const char* stated_scalar_names[] = {"int",     "long", "double",   "char",     "String",
                                               "boolean", "void", "ListNode", "TreeNode", "Object[]"};
constexpr const char* cpp_scalar_names[] = {"int",  "long long", "double",    "char",      "string",
                                            "bool", "void",      "ListNode*", "TreeNode*", "tuple<>"};

}  // namespace

std::string name_of(Type type) {
    return type.is_array() ? name_of(type.item()) + "[]" : stated_scalar_names[static_cast<int>(type.scalar)];
}

std::string cpp_name_of(Type type) {
    return type.is_array() ? "vector<" + cpp_name_of(type.item()) + ">"
                           : cpp_scalar_names[static_cast<int>(type.scalar)];
}

Value::Value(Type type) : type_(type) {
    if (type.is_double()) items_ = Doubles();
    if (type.is_text()) items_ = Strings();
    if (type.is_nested()) items_ = Values();
}

std::size_t Value::size() const {
    return std::visit([](const auto& items) { return items.size(); }, items_);
}

bool Value::operator==(const Value& other) const {
    return type_ == other.type_ && items_ == other.items_;
}

}  // namespace tckit
