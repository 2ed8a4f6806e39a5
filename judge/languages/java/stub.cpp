#include "languages/java/stub.h"

#include "base/strings.h"

namespace tckit {
namespace {

constexpr std::string_view java_keywords =
    " _ abstract assert boolean break byte case catch char class const continue default do double else enum"
    " extends false final finally float for goto if implements import instanceof int interface long native "
    "new"
    " null package private protected public return short static strictfp super switch synchronized this throw"
    " throws transient true try void volatile while ";

std::string java_empty_value(Type type) {
    if (type.is_array()) return "new " + name_of(Type{type.scalar}) + "[0]";
    if (type.is_text()) return type.scalar == Scalar::Char ? "' '" : "\"\"";
    return "0";
}

}  // namespace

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
    return "public " + name_of(entry.outputs[0]) + " " + entry.function + "(" +
           java_parameters(entry.signature) + ")";
}

std::string java_stub(const Entry& entry) {
    return "import java.util.*;\n\n" + (entry.purpose.empty() ? "" : "// " + entry.purpose + "\n") +
           (entry.role == Role::Solution ? "public class " : "class ") + entry.class_name + " {\n    " +
           java_declaration(entry) + " {\n        return " + java_empty_value(entry.outputs[0]) +
           ";\n    }\n}\n";
}

}  // namespace tckit
