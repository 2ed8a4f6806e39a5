// The C++ that a user starts from.
#include "base/error.h"
#include "base/strings.h"
#include "languages/cpp/compiler.h"
#include "languages/cpp/language.h"
#include "problem/kinds.h"
#include "program/stub_parts.h"

namespace tckit {
namespace {

// The kit has a stand-in for that header, but the user's editor and their own commands do not.
bool has_all_in_one_header() try {
    static const bool has_it = Compiler(BuildMode::Usual).has_header("bits/stdc++.h");
    return has_it;
} catch (const Error&) {
    return true;  // with no compiler to ask, as on TopCoder
}

std::string stub_includes(const Entry& entry) {
    if (has_all_in_one_header()) return "#include <bits/stdc++.h>\n";
    return std::string("#include <algorithm>\n") +
           (entry.role == Role::Generator ? "#include <random>\n" : "") +
           (entry.role == Role::Checker ? "#include <stdexcept>\n" : "") +
           "#include <string>\n#include <vector>\n";
}

// A void method is there to change its argument.
std::string cpp_head(const Entry& entry, const Signature& head) {
    if (entry.role == Role::Generator)
        return "void generate(" + cpp_parameters(head, "&") + ", mt19937_64& " + free_name(head, "random") +
               ", double " + free_name(head, "scale") + ")";
    const bool changes_argument =
        entry.solves() && entry.signature.kind->reads_back == Kind::ReadsBack::First;
    return (is_constructor(head) ? "" : cpp_name_of(head.returns) + " ") + head.method + "(" +
           cpp_parameters(head, changes_argument ? "&" : "") + ")";
}

std::string cpp_stub_body(const Entry& entry, const Signature& head) {
    if (entry.role == Role::Checker) return "    throw logic_error(\"the checker is not written yet\");\n";
    if (entry.role == Role::Filter) return "    return true;\n";
    if (entry.role == Role::Generator) return "    // Change the arguments in place.\n";
    if (head.returns.scalar == Scalar::Void) return "";
    const std::string result = free_name(head, "result");
    return "        " + cpp_name_of(head.returns) + " " + result + "{};\n        return " + result + ";\n";
}

std::string cpp_definition(const Entry& entry, const Signature& head) {
    const std::string indent = entry.solves() ? "    " : "";
    return indent + cpp_head(entry, head) + " {\n" + cpp_stub_body(entry, head) + indent + "}\n";
}

}  // namespace

std::string cpp_empty_value(Type type) {
    if (type.is_array() || type.scalar == Scalar::NestedInteger) return cpp_name_of(type) + "()";
    return type.is_linked() ? "nullptr" : empty_scalar(type);
}

std::string cpp_entry_declaration(const Entry& entry) {
    return each_head(entry, cpp_head, "; ");
}

std::string cpp_stub(const Entry& entry) {
    const std::string code = each_head(entry, cpp_definition, "\n");
    return (entry.signature.site->imports_library ? "" : stub_includes(entry) + "using namespace std;\n\n") +
           as_comment(entry.purpose, "//") +
           (entry.solves() ? "class " + entry.class_name + " {\npublic:\n" + code + "};\n" : code);
}

}  // namespace tckit
