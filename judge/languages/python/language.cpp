#include "languages/python/language.h"

#include "base/strings.h"
#include "program/stub_parts.h"

namespace tckit {
namespace {

Source python_source(const std::string& path, const std::string& bytes) {
    return plain_source(python_language(), path, bytes);
}

constexpr std::string_view python_keywords =
    " False None True and as assert async await break class continue def del elif else except finally for"
    " from global if import in is lambda nonlocal not or pass raise return self try while with yield ";

std::string usable_name(const Signature& signature, const std::string& name) {
    return contains(python_keywords, " " + name + " ") ? free_name(signature, name) : name;
}

std::string python_parameters(const Signature& signature) {
    std::string list;
    for (const Parameter& param : signature.params)
        list += (list.empty() ? "" : ", ") + usable_name(signature, param.name);
    return list;
}

std::string python_name_of(Type type) {
    if (type.is_array()) return "tuple[" + python_name_of(type.item()) + ", ...]";
    if (type.is_linked()) return name_of(type);
    if (type.scalar == Scalar::Void) return "None";
    return type.is_text() ? "str" : type.is_double() ? "float" : type.is_integer() ? "int" : "bool";
}

std::string python_empty_value(Type type) {
    if (type.is_array()) return "()";
    if (type.is_text()) return type.scalar == Scalar::Char ? "\" \"" : "\"\"";
    if (type.scalar == Scalar::Boolean) return "False";
    return type.is_double() ? "0.0" : type.is_integer() ? "0" : "None";
}

// As the starters of a site that passes lists have it.
std::string annotation_of(Type type) {
    if (type.is_array()) return "List[" + annotation_of(type.item()) + "]";
    const bool may_be_null = type.is_linked() && form_of(type.scalar).nodes.make == NodeClass::Make::Record;
    return may_be_null ? "Optional[" + name_of(type) + "]" : python_name_of(type);
}

// In a comment, as TopCoder's Pythons could not read these as annotations.
std::string type_comment(const Signature& signature) {
    std::vector<std::string> types;
    types.reserve(signature.params.size());
    for (const Parameter& param : signature.params) types.push_back(python_name_of(param.type));
    return "# type: (" + joined(types, ", ") + ") -> " + python_name_of(signature.returns);
}

std::string python_head(const Entry& entry, const Signature& head) {
    const bool is_annotated = entry.solves() && !head.site->passes_tuples;
    std::vector<std::string> params(entry.solves() ? 1 : 0, "self");
    for (const Parameter& param : head.params)
        params.push_back(usable_name(head, param.name) +
                         (is_annotated ? ": " + annotation_of(param.type) : ""));
    if (entry.role == Role::Generator)
        params.insert(params.end(), {free_name(head, "random"), free_name(head, "scale")});
    if (is_constructor(head)) return "def __init__(" + joined(params, ", ") + "):";
    return "def " + head.method + (contains(python_keywords, " " + head.method + " ") ? "_(" : "(") +
           joined(params, ", ") + (is_annotated ? ") -> " + annotation_of(head.returns) + ":" : "):");
}

std::string python_stub_body(const Entry& entry, const Signature& head) {
    if (entry.role == Role::Checker)
        return "    raise NotImplementedError(\"the checker is not written yet\")\n";
    if (entry.role == Role::Filter) return "    return True\n";
    if (entry.role == Role::Generator)
        return "    return (" + python_parameters(head) + (head.params.size() == 1 ? ",)\n" : ")\n");
    if (head.site->passes_tuples)
        return "        " + type_comment(head) + "\n        return " + python_empty_value(head.returns) +
               "\n";
    if (head.returns.scalar == Scalar::Void) return "        pass\n";
    return "        return " + (head.returns.is_array() ? "[]" : python_empty_value(head.returns)) + "\n";
}

std::string python_definition(const Entry& entry, const Signature& head) {
    return (entry.solves() ? "    " : "") + python_head(entry, head) + "\n" + python_stub_body(entry, head);
}

std::string python_stub(const Entry& entry) {
    return as_comment(entry.purpose, "#") + (entry.solves() ? "class " + entry.class_name + ":\n" : "") +
           each_head(entry, python_definition, "\n");
}

}  // namespace

const Language& python_language() {
    static const Language language = {
        .name = "python",
        .title = "Python",
        .extensions = {".py"},
        .lexis = &python_lexis,
        .writes_helpers = true,
        .integers_wrap = false,
        .type_name = python_name_of,
        .empty_value = python_empty_value,
        .parameters = python_parameters,
        .declaration = [](const Entry& entry) { return each_head(entry, python_head, " ...; "); },
        .stub = python_stub,
        .read = read_python_source,
        .submitted = python_source,
        .outline = python_outline,
        .toolchain = python_toolchain,
        .service = python_service,
    };
    return language;
}

}  // namespace tckit
