#include "languages/java/stub.h"

#include "base/strings.h"
#include "program/stub_parts.h"

namespace tckit {
namespace {

constexpr std::string_view java_keywords =
    " _ abstract assert boolean break byte case catch char class const continue default do double else enum"
    " extends false final finally float for goto if implements import instanceof int interface long native "
    "new"
    " null package private protected public return short static strictfp super switch synchronized this throw"
    " throws transient true try void volatile while ";

std::string java_head(const Signature& head) {
    return "public " + (is_constructor(head) ? "" : name_of(head.returns) + " ") + head.method + "(" +
           java_parameters(head) + ")";
}

}  // namespace

std::string java_empty_value(Type type) {
    if (!type.is_array()) return type.is_linked() ? "null" : empty_scalar(type);
    const std::string name = name_of(type);
    return "new " + std::string(name).insert(name.find(']'), "0");
}

std::string java_parameters(const Signature& signature) {
    std::string list;
    for (const Parameter& param : signature.params) {
        list += (list.empty() ? "" : ", ") + name_of(param.type) + " ";
        list +=
            contains(java_keywords, " " + param.name + " ") ? free_name(signature, param.name) : param.name;
    }
    return list;
}

std::string java_declaration(const Entry& entry) {
    std::vector<std::string> heads;
    for (const Signature& head : heads_of(entry)) heads.push_back(java_head(head));
    return joined(heads, "; ");
}

std::string java_stub(const Entry& entry) {
    std::vector<std::string> methods;
    for (const Signature& head : heads_of(entry)) {
        const std::string result = java_empty_value(head.returns);
        methods.push_back("    " + java_head(head) + " {\n" +
                          (result.empty() ? "" : "        return " + result + ";\n") + "    }\n");
    }
    const bool stands_alone = !entry.signature.site->has_prelude;
    return (stands_alone ? "import java.util.*;\n\n" : "") + as_comment(entry.purpose, "//") +
           (stands_alone && entry.role == Role::Solution ? "public class " : "class ") + entry.class_name +
           " {\n" + joined(methods, "\n") + "}\n";
}

}  // namespace tckit
