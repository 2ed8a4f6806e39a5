#include "languages/java/language.h"

#include "base/strings.h"
#include "program/outliner.h"
#include "program/stub_parts.h"

namespace tckit {
namespace {

constexpr TypeSpellings::Name java_type_names[] = {{";int;Integer;", {Scalar::Int}},
                                                   {";long;Long;", {Scalar::Long}},
                                                   {";double;Double;float;", {Scalar::Double}},
                                                   {";char;Character;", {Scalar::Char}},
                                                   {";String;", {Scalar::String}},
                                                   {";boolean;Boolean;", {Scalar::Boolean}},
                                                   {";void;", {Scalar::Void}},
                                                   {";Iterator<Integer>;", {Scalar::Iterator}}};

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
    .constants = " return false null new ",
};

constexpr std::string_view java_keywords =
    " _ abstract assert boolean break byte case catch char class const continue default do double else enum"
    " extends false final finally float for goto if implements import instanceof int interface long native"
    " new null package private protected public return short static strictfp super switch synchronized this"
    " throw throws transient true try void volatile while ";

std::string java_parameters(const Signature& signature) {
    std::string list;
    for (const Parameter& param : signature.params) {
        list += (list.empty() ? "" : ", ") + name_of(param.type) +
                (param.type.scalar == Scalar::Iterator ? "<Integer> " : " ");
        list +=
            contains(java_keywords, " " + param.name + " ") ? free_name(signature, param.name) : param.name;
    }
    return list;
}

std::string java_head(const Entry&, const Signature& head) {
    return "public " + (is_constructor(head) ? "" : name_of(head.returns) + " ") + head.method + "(" +
           java_parameters(head) + ")";
}

std::string java_empty_value(Type type) {
    if (!type.is_array()) return type.is_linked() ? "null" : empty_scalar(type);
    const std::string name = name_of(type);
    return "new " + std::string(name).insert(name.find(']'), "0");
}

std::string java_definition(const Entry& entry, const Signature& head) {
    const std::string result = java_empty_value(head.returns);
    return "    " + java_head(entry, head) + " {\n" +
           (result.empty() ? "" : "        return " + result + ";\n") + "    }\n";
}

std::string java_stub(const Entry& entry) {
    const bool stands_alone = !entry.signature.site->imports_library;
    std::string parent;  // that has the hidden API
    for (const Parameter& param : entry.heads[0].params)
        if (param.type.scalar == Scalar::HiddenApi) parent = " extends " + param.name;
    return (stands_alone ? "import java.util.*;\n\n" : "") + as_comment(entry.purpose, "//") +
           (stands_alone && entry.role == Role::Solution ? "public class " : "class ") + entry.class_name +
           parent + " {\n" + each_head(entry, java_definition, "\n") + "}\n";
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
        .declaration = [](const Entry& entry) { return each_head(entry, java_head, "; "); },
        .stub = java_stub,
        .read = java_source,
        .submitted = java_source,
        .outline = [](const Code& code) { return braced_outline(code, java_spellings); },
        .toolchain = java_toolchain,
        .service = java_service,
    };
    return language;
}

}  // namespace tckit
