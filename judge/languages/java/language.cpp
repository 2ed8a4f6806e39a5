#include "languages/java/language.h"

#include "base/file.h"
#include "languages/java/source.h"
#include "languages/java/stub.h"
#include "languages/java/toolchain.h"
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

Outline java_outline(const std::string& path, std::string_view bytes) {
    return braced_outline(Code(path, bytes, java_lexis), java_spellings);
}

}  // namespace

const Language& java_language() {
    static const Language language = {
        .name = "java",
        .title = "Java",
        .extensions = {".java"},
        .lexis = &java_lexis,
        .type_name = name_of,
        .empty_value = java_empty_value,
        .parameters = java_parameters,
        .declaration = java_declaration,
        .stub = java_stub,
        .read = [](const std::string& path) { return java_source(path, read_file(path)); },
        .submitted = java_source,
        .outline = java_outline,
        .toolchain = [](BuildOptions) -> std::unique_ptr<Toolchain> {
            return std::make_unique<JavaToolchain>();
        },
        .runner = java_case_runner,
    };
    return language;
}

}  // namespace tckit
