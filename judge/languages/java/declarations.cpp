#include "languages/java/declarations.h"

#include "program/outliner.h"

namespace tckit {
namespace {

constexpr TypeSpellings::Name java_type_names[] = {
    {"int", {Scalar::Int}},       {"Integer", {Scalar::Int}},       {"long", {Scalar::Long}},
    {"Long", {Scalar::Long}},     {"double", {Scalar::Double}},     {"Double", {Scalar::Double}},
    {"float", {Scalar::Double}},  {"char", {Scalar::Char}},         {"Character", {Scalar::Char}},
    {"String", {Scalar::String}}, {"boolean", {Scalar::Boolean}},   {"Boolean", {Scalar::Boolean}},
    {"void", {Scalar::Void}},     {"ListNode", {Scalar::ListNode}}, {"TreeNode", {Scalar::TreeNode}}};

constexpr TypeSpellings::Wrapper java_type_wrappers[] = {{"", "[]"},
                                                         {"", "..."},
                                                         {"List<", ">"},
                                                         {"ArrayList<", ">"},
                                                         {"java.util.", "", false},
                                                         {"java.lang.", "", false}};

constexpr TypeSpellings java_spellings = {
    .names = java_type_names,
    .wrappers = java_type_wrappers,
    .noise = " abstract final private protected public static strictfp synchronized ",
    .constants = " return true false null new ",
};

}  // namespace

Outline java_outline(const std::string& path, std::string_view bytes) {
    return braced_outline(Code(path, bytes, java_lexis), java_spellings);
}

}  // namespace tckit
