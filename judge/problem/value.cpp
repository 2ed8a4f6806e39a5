#include "problem/value.h"

#include "problem/nodes.h"

namespace tckit {
namespace {

// In the order of Scalar.
constexpr const char* stated_scalar_names[] = {"int",    "long",    "double", "char",
                                               "String", "boolean", "void",   "Object[]"};
constexpr const char* cpp_scalar_names[] = {"int",    "long long", "double", "char",
                                            "string", "bool",      "void",   "vector<Item>"};

}  // namespace

std::string name_of(Type type) {
    if (type.is_array()) return name_of(type.item()) + "[]";
    return std::string(type.is_linked() ? form_of(type.scalar).nodes.name
                                        : stated_scalar_names[static_cast<int>(type.scalar)]);
}

std::string cpp_name_of(Type type) {
    constexpr const char* declarators[] = {"*", "", "&"};  // in the order of NodeClass::Make
    if (type.is_array()) return "vector<" + cpp_name_of(type.item()) + ">";
    if (type.scalar == Scalar::Iterator) return "const vector<int>&";
    if (!type.is_linked()) return cpp_scalar_names[static_cast<int>(type.scalar)];
    return name_of(type) + declarators[static_cast<int>(form_of(type.scalar).nodes.make)];
}

Value::Value(Type type) : type_(type) {
    if (type.is_double()) items_ = Doubles();
    if (type.is_text()) items_ = Strings();
    if (type.is_nested()) items_ = Values();
}

std::size_t Value::size() const {
    return std::visit([](const auto& items) { return items.size(); }, items_);
}

void Value::keep_first(std::size_t count) {
    std::visit(
        [count](auto& items) {
            while (items.size() > count) items.pop_back();
        },
        items_);
}

bool Value::operator==(const Value& other) const {
    return type_ == other.type_ && items_ == other.items_;
}

}  // namespace tckit
