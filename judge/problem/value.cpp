#include "problem/value.h"

#include <array>

namespace tckit {
namespace {

struct ScalarNames {
    const char* statement;
    const char* cpp;
};

const ScalarNames& names_of(Scalar scalar) {
    static constexpr auto names = std::to_array<ScalarNames>({{"int", "int"},
                                                              {"long", "long long"},
                                                              {"double", "double"},
                                                              {"char", "char"},
                                                              {"String", "string"},
                                                              {"boolean", "bool"},
                                                              {"void", "void"},
                                                              {"ListNode", "ListNode*"},
                                                              {"TreeNode", "TreeNode*"},
                                                              {"Object[]", "tuple<>"}});
    return names.at(static_cast<std::size_t>(scalar));
}

}  // namespace

std::string name_of(Type type) {
    return type.is_array() ? name_of(type.item()) + "[]" : names_of(type.scalar).statement;
}

std::string cpp_name_of(Type type) {
    return type.is_array() ? "vector<" + cpp_name_of(type.item()) + ">" : names_of(type.scalar).cpp;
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
