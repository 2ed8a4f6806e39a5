#include "problem/value.h"

#include <array>

namespace tckit {
namespace {

struct ScalarNames {
    const char* statement;
    const char* cpp;
};

const ScalarNames& names_of(Scalar scalar) {
    static constexpr std::array<ScalarNames, 5> names = {{{"int", "int"},
                                                          {"long", "long long"},
                                                          {"double", "double"},
                                                          {"char", "char"},
                                                          {"String", "string"}}};
    return names.at(static_cast<std::size_t>(scalar));
}

}  // namespace

std::string name_of(Type type) {
    return std::string(names_of(type.scalar).statement) + (type.is_array ? "[]" : "");
}

std::string cpp_name_of(Type type) {
    const std::string scalar = names_of(type.scalar).cpp;
    return type.is_array ? "vector<" + scalar + ">" : scalar;
}

Value::Value(Type type) : type_(type) {
    if (type.is_double()) items_ = Doubles();
    if (type.is_text()) items_ = Strings();
}

std::size_t Value::size() const {
    return std::visit([](const auto& items) { return items.size(); }, items_);
}

bool Value::operator==(const Value& other) const {
    return type_ == other.type_ && items_ == other.items_;
}

}  // namespace tckit
