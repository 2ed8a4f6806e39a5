#include "languages/cpp/glue.h"

#include "languages/cpp/embedded.h"

namespace tckit {
namespace {

// The struct in runtime/values.h that carries this type. C++98 needs the spaces.
std::string carrier_of(Type type) {
    const bool is_string = type.scalar == Scalar::String;
    const std::string item = is_string ? " ::std::string" : cpp_name_of({type.scalar});
    if (!type.is_array()) return (is_string ? "::tckit_glue::Block<" : "::tckit_glue::Scalar<") + item + ">";
    return (is_string ? "::tckit_glue::Blocks<" : "::tckit_glue::Block<") +
           (" ::std::vector<" + item + "> >");
}

template <class Test>
bool any_type(const Entry& entry, Test test) {
    for (const auto* types : {&entry.inputs, &entry.outputs})
        for (const Type type : *types)
            if (test(type)) return true;
    return false;
}

// On TopCoder such a macro reached the calling code and broke it, so here it is an error too.
std::string refuse_macro(const Entry& entry, Scalar scalar, std::string_view step) {
    if (entry.class_name.empty() || !any_type(entry, [=](Type type) { return type.scalar == scalar; }))
        return "";
    return "#ifdef " + cpp_name_of({scalar}) + "\n" + line_directive(1, step) +
           "#error still a macro\n#endif\n";
}

std::string glue_prelude(const Entry& entry, const std::vector<std::string>& macros) {
    std::string text = refuse_macro(entry, Scalar::Int, glue_step::int_macro) +
                       refuse_macro(entry, Scalar::Double, glue_step::double_macro) +
                       line_directive(1, glue_step::values);
    // Names with a leading underscore may configure the library, as _GLIBCXX_DEBUG does.
    for (const std::string& macro : macros)
        if (macro[0] != '_' || macro == entry.class_name || macro == entry.function)
            text += "#undef " + macro + "\n";
    // This fails if a brace is still open.
    text += "namespace tckit_glue {}\nnamespace tckit_top_level = ::tckit_glue;\n";
    if (any_type(entry, [](Type type) { return type.scalar == Scalar::String; }))
        text += "#include <string>\n";
    if (any_type(entry, [](Type type) { return type.is_array(); })) text += "#include <vector>\n";
    if (entry.role == Role::Generator) text += "#include <random>\n";
    return text.append(harness_file("languages/cpp/runtime/values.h"));
}

std::string argument_name(std::size_t index) {
    return "tckit_" + std::to_string(index);
}

// As on TopCoder: the object is made with new and never destroyed, the arguments are lvalues, and
// the result converts implicitly.
std::string call_returning(const Entry& entry) {
    std::string text;
    std::string callee = "::" + entry.function;
    if (!entry.class_name.empty()) {
        text +=
            line_directive(1, glue_step::class_name) + "typedef ::" + entry.class_name + " tckit_class;\n";
        text += line_directive(1, glue_step::construction) +
                "tckit_class* volatile tckit_object = new tckit_class();\n";
        callee = "tckit_object->" + entry.function;
    }
    std::string arguments;
    for (std::size_t i = 0; i < entry.inputs.size(); ++i)
        arguments += (i == 0 ? "" : ", ") + argument_name(i);
    const std::string call = callee + "(" + arguments + ")";
    const std::string carrier = carrier_of(entry.outputs[0]);
    text += line_directive(1, glue_step::call) + "(void)sizeof((" + call + ", 0));\n";
    text +=
        line_directive(1, glue_step::result) + "const " + carrier + "::Type& tckit_result = " + call + ";\n";
    return text + "tckit_returned();\n" + carrier + "::give(tckit_result);\n";
}

std::string call_mending(const Entry& entry) {
    const std::size_t count = entry.outputs.size();
    std::string text =
        "::std::mt19937_64 tckit_random(static_cast<unsigned long long>(" + argument_name(count) + "));\n";
    text += line_directive(1, glue_step::call) + "::" + entry.function + "(";
    for (std::size_t i = 0; i < count; ++i) text += argument_name(i) + ", ";
    text += "tckit_random, " + argument_name(count + 1) + ");\ntckit_returned();\n";
    for (std::size_t i = 0; i < count; ++i)
        text += carrier_of(entry.outputs[i]) + "::give(" + argument_name(i) + ");\n";
    return text;
}

std::string glue_for(const Entry& entry, const std::vector<std::string>& macros) {
    std::string text = glue_prelude(entry, macros) + "extern \"C\" void tckit_call() {\n";
    for (std::size_t i = 0; i < entry.inputs.size(); ++i) {
        const std::string carrier = carrier_of(entry.inputs[i]);
        text += carrier + "::Type& " + argument_name(i) + " = " + carrier + "::make();\n";
    }
    return text + (entry.role == Role::Generator ? call_mending(entry) : call_returning(entry)) + "}\n";
}

}  // namespace

std::vector<std::string> glues_for(const Entry& entry, const std::vector<std::string>& macros) {
    std::vector<std::vector<std::string>> choices = {macros};
    for (const std::string& name : {entry.class_name, entry.function}) {
        for (std::size_t i = 0, count = choices.size(); i < count; ++i) {
            std::vector<std::string> fewer = choices[i];
            if (std::erase(fewer, name) > 0) choices.push_back(std::move(fewer));
        }
    }
    std::vector<std::string> glues;
    glues.reserve(choices.size());
    for (const std::vector<std::string>& undefined : choices) glues.push_back(glue_for(entry, undefined));
    return glues;
}

std::string line_directive(std::size_t number, std::string_view file) {
    std::string text = "#line " + std::to_string(number) + " \"";
    for (const char c : file) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x20) {
            text += {'\\', '0', static_cast<char>('0' + byte / 8), static_cast<char>('0' + byte % 8)};
            continue;
        }
        if (c == '"' || c == '\\' || c == '?') text += '\\';  // ? for trigraphs
        text += c;
    }
    return text + "\"\n";
}

}  // namespace tckit
