#include "languages/cpp/stub.h"

#include "base/error.h"
#include "languages/cpp/compiler.h"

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
           "#include <string>\n#include <vector>\n";
}

std::string stub_definition(const Entry& entry) {
    const std::string opening = cpp_entry_declaration(entry) + " {\n";
    const std::string purpose = entry.purpose.empty() ? "" : "// " + entry.purpose + "\n";
    if (entry.role == Role::Checker)
        return purpose + opening + "    return \"the checker is not written yet\";\n}\n";
    if (entry.role == Role::Filter) return purpose + opening + "    return true;\n}\n";
    if (entry.role == Role::Generator)
        return purpose + opening + "    // Change the arguments in place.\n}\n";
    const std::string result = free_name(entry.signature, "result");
    return purpose + "class " + entry.class_name + " {\npublic:\n    " + opening + "        " +
           cpp_name_of(entry.outputs[0]) + " " + result + "{};\n        return " + result + ";\n    }\n};\n";
}

}  // namespace

std::string cpp_entry_declaration(const Entry& entry) {
    const Signature& signature = entry.signature;
    if (entry.role == Role::Filter) return "bool valid(" + cpp_parameters(signature) + ")";
    if (entry.role == Role::Generator)
        return "void generate(" + cpp_parameters(signature, "&") + ", mt19937_64& " + entry.further_names[0] +
               ", double " + entry.further_names[1] + ")";
    std::string text = cpp_name_of(entry.outputs[0]) + " " + entry.function + "(" + cpp_parameters(signature);
    for (const std::string& name : entry.further_names)
        text += ", " + cpp_name_of(signature.returns) + " " + name;
    return text + ")";
}

std::string cpp_stub(const Entry& entry) {
    return stub_includes(entry) + "using namespace std;\n\n" + stub_definition(entry);
}

}  // namespace tckit
