#include "problem/problem.h"

namespace tckit {
namespace {

constexpr std::string_view cpp_keywords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t"
    " class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit"
    " continue decltype default delete do double dynamic_cast else enum explicit export extern false float"
    " for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq"
    " private protected public register reinterpret_cast requires return short signed sizeof static"
    " static_assert static_cast struct switch template this thread_local throw true try typedef typeid"
    " typename union unsigned using virtual void volatile wchar_t while xor xor_eq ";

bool has_parameter(const Signature& signature, const std::string& name) {
    for (const Parameter& param : signature.params)
        if (param.name == name) return true;
    return false;
}

}  // namespace

bool is_cpp_keyword(std::string_view word) {
    return cpp_keywords.find(" " + std::string(word) + " ") != std::string_view::npos;
}

std::string free_name(const Signature& signature, std::string name) {
    while (has_parameter(signature, name)) name += '_';
    return name;
}

std::string cpp_parameters(const Signature& signature, const std::string& declarator) {
    std::string list;
    for (const Parameter& param : signature.params) {
        list += (list.empty() ? "" : ", ") + cpp_name_of(param.type) + declarator + " ";
        list += is_cpp_keyword(param.name) ? free_name(signature, param.name) : param.name;
    }
    return list;
}

std::string cpp_declaration(const Signature& signature) {
    return cpp_name_of(signature.returns) + " " + signature.method + "(" + cpp_parameters(signature) + ")";
}

}  // namespace tckit
