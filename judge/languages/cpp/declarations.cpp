#include "languages/cpp/declarations.h"

#include "program/outliner.h"

namespace tckit {
namespace {

// int64 is gettc's.
constexpr TypeSpellings::Name cpp_type_names[] = {{"int", {Scalar::Int}},
                                                  {"int32_t", {Scalar::Int}},
                                                  {"long", {Scalar::Long}},
                                                  {"long int", {Scalar::Long}},
                                                  {"long long", {Scalar::Long}},
                                                  {"long long int", {Scalar::Long}},
                                                  {"int64_t", {Scalar::Long}},
                                                  {"__int64", {Scalar::Long}},
                                                  {"int64", {Scalar::Long}},
                                                  {"double", {Scalar::Double}},
                                                  {"float", {Scalar::Double}},
                                                  {"char", {Scalar::Char}},
                                                  {"string", {Scalar::String}},
                                                  {"string_view", {Scalar::String}},
                                                  {"bool", {Scalar::Boolean}},
                                                  {"void", {Scalar::Void}},
                                                  {"ListNode*", {Scalar::ListNode}},
                                                  {"TreeNode*", {Scalar::TreeNode}},
                                                  {"auto", untyped}};

constexpr TypeSpellings::Wrapper cpp_type_wrappers[] = {{"vector<", ">"}, {"", "[]"}};

constexpr TypeSpellings cpp_spellings = {
    .names = cpp_type_names,
    .wrappers = cpp_type_wrappers,
    .noise = " const constexpr final inline noexcept override signed static std struct virtual :: & ",
    .constants = " return true false nullptr NULL ",
};

}  // namespace

Outline cpp_outline(const std::string& path, std::string_view bytes) {
    return braced_outline(Code(path, bytes, cpp_lexis), cpp_spellings);
}

}  // namespace tckit
