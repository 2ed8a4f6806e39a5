#include "languages/python/stub.h"

#include "base/strings.h"

namespace tckit {
namespace {

constexpr std::string_view python_keywords =
    " False None True and as assert async await break class continue def del elif else except finally for "
    "from"
    " global if import in is lambda nonlocal not or pass raise return self try while with yield ";

std::string usable_name(const Signature& signature, const std::string& name) {
    return contains(python_keywords, " " + name + " ") ? free_name(signature, name) : name;
}

std::string python_empty_value(Type type) {
    if (type.is_array()) return "()";
    if (type.is_text()) return type.scalar == Scalar::Char ? "\" \"" : "\"\"";
    return type.is_double() ? "0.0" : "0";
}

// In a comment, as TopCoder's Pythons could not read these as annotations.
std::string type_comment(const Signature& signature) {
    std::vector<std::string> types;
    types.reserve(signature.params.size());
    for (const Parameter& param : signature.params) types.push_back(python_name_of(param.type));
    return "# type: (" + joined(types, ", ") + ") -> " + python_name_of(signature.returns);
}

}  // namespace

std::string python_name_of(Type type) {
    const std::string item = type.is_text() ? "str" : type.is_double() ? "float" : "int";
    return type.is_array() ? "tuple[" + item + ", ...]" : item;
}

std::string python_parameters(const Signature& signature) {
    std::string list;
    for (const Parameter& param : signature.params)
        list += (list.empty() ? "" : ", ") + usable_name(signature, param.name);
    return list;
}

std::string python_declaration(const Entry& entry) {
    std::string text =
        "def " + entry.function + (contains(python_keywords, " " + entry.function + " ") ? "_(" : "(");
    text += (entry.class_name.empty() ? "" : "self, ") + python_parameters(entry.signature);
    for (const std::string& name : entry.further_names) text += ", " + name;
    return text + "):";
}

std::string python_stub(const Entry& entry) {
    const Signature& signature = entry.signature;
    const std::string purpose = entry.purpose.empty() ? "" : "# " + entry.purpose + "\n";
    const std::string opening = python_declaration(entry) + "\n";
    if (entry.role == Role::Checker)
        return purpose + opening + "    return \"the checker is not written yet\"\n";
    if (entry.role == Role::Filter) return purpose + opening + "    return True\n";
    if (entry.role == Role::Generator)
        return purpose + opening + "    return (" + python_parameters(signature) +
               (signature.params.size() == 1 ? ",)\n" : ")\n");
    return purpose + "class " + entry.class_name + ":\n    " + opening + "        " +
           type_comment(signature) + "\n        return " + python_empty_value(signature.returns) + "\n";
}

}  // namespace tckit
