#include "languages/cpp/glue.h"

#include <algorithm>

#include "base/strings.h"
#include "languages/cpp/language.h"

namespace tckit {
namespace {

// Whatever `using` the user's code has. C++98 needs the spaces.
std::string full_name_of(Type type) {
    if (type.is_array()) return " ::std::vector<" + full_name_of(type.item()) + " >";
    if (type.scalar == Scalar::String) return " ::std::string";
    return (type.is_linked() ? " ::" : "") + cpp_name_of(type);
}

// The struct in runtime/values.h that carries this type.
std::string carrier_of(Type type) {
    const std::string name = full_name_of(type);
    if (type == Type{Scalar::ListNode})
        return " ::tckit_glue::Nodes< ::ListNode, 1, &::ListNode::next, &::ListNode::next>";
    if (type == Type{Scalar::TreeNode})
        return " ::tckit_glue::Nodes< ::TreeNode, 2, &::TreeNode::left, &::TreeNode::right>";
    const bool is_string = type.scalar == Scalar::String;
    if (!type.is_array())
        return (is_string ? " ::tckit_glue::Block<" : " ::tckit_glue::Scalar<") + name + " >";
    if (type.is_nested() || is_string || type.scalar == Scalar::Boolean)
        return " ::tckit_glue::Items<" + name + "," + carrier_of(type.item()) + " >";
    return " ::tckit_glue::Block<" + name + " >";
}

template <class Test>
bool any_type(const Entry& entry, Test test) {
    for (const Entry& call : calls_of(entry))
        for (const auto* types : {&call.inputs, &call.outputs})
            for (const Type type : *types)
                if (test(type)) return true;
    return false;
}

// On TopCoder such a macro reached the calling code and broke it, so here it is an error too.
std::string refuse_macro(const Entry& entry, Scalar scalar, std::string_view step) {
    if (entry.class_name.empty() || entry.signature.site->imports_library ||
        !any_type(entry, [=](Type type) { return type.scalar == scalar; }))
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
    text.append(cpp_harness().text_of("calls.h"));
    text.append(cpp_harness().text_of("values.h"));
    for (const Scalar node : {Scalar::ListNode, Scalar::TreeNode})
        if (any_type(entry, [=](Type type) { return type.scalar == node; }))
            text += line_directive(1, glue_step::nodes) + "template struct" + carrier_of({node}) + ";\n";
    return text;
}

std::string argument_name(std::size_t index) {
    return "tckit_" + std::to_string(index);
}

std::string given(Type type, const std::string& arguments) {
    return carrier_of(type) + "::give(" + arguments + ");\n";
}

// Declares a variable for each input. In a Tuple, each comes after its type, which we know.
std::string taken_inputs(const Entry& call, bool in_tuple) {
    std::string text = in_tuple ? "::tckit_glue::take_size();\n" : "";
    for (std::size_t i = 0; i < call.inputs.size(); ++i) {
        if (in_tuple) text += "::tckit_glue::Scalar<short>::take();\n";
        text += full_name_of(call.inputs[i]) + " " + argument_name(i) + " =" + carrier_of(call.inputs[i]) +
                "::take();\n";
    }
    return text;
}

// The arguments, which are lvalues as on TopCoder. What must come before the call goes onto `text`.
std::string passed_arguments(const Entry& call, std::string& text) {
    const auto linked = std::find_if(call.inputs.begin(), call.inputs.end(),
                                     [](Type type) { return type.is_linked() && !type.is_array(); });
    std::vector<std::string> arguments;
    for (std::size_t i = 0; i < call.inputs.size(); ++i) {
        const Passing passing = call.solves() ? call.signature.params[i].passing : Passing::Plain;
        const std::string name = argument_name(i);
        if (passing == Passing::Plain) arguments.push_back(name);
        if (passing == Passing::CycleAt) text += "tckit_tie_tail(" + name + ");\n";
        if (passing != Passing::NodeByValue || linked == call.inputs.end()) continue;
        arguments.push_back(name + "_node");
        text += full_name_of(*linked) + " " + arguments.back() + " = static_cast<" + full_name_of(*linked) +
                ">(tckit_node_with(" + name + "));\n";
    }
    return joined(arguments, ", ");
}

// Calls, and gives the outputs. The result converts implicitly.
std::string call_returning(const Entry& call, std::size_t index) {
    const Type returned = call.outputs[0];
    std::string text;
    const std::string expression = (call.class_name.empty() ? "::" : "tckit_object->") + call.function + "(" +
                                   passed_arguments(call, text) + ")";
    text += line_directive(index + 1, glue_step::call) + "(void)sizeof((" + expression + ", 0));\n";
    text += line_directive(index + 1, glue_step::result);
    if (returned.scalar != Scalar::Void) text += full_name_of(returned) + " const& tckit_result = ";
    text += expression + ";\n" + line_directive(1, glue_step::values) + "tckit_returned();\n";
    const bool wants_value = call.solves() && call.signature.answer == Answer::NodeValue;
    if (returned.scalar != Scalar::Void)
        text += given(returned, wants_value ? "tckit_result, true" : "tckit_result");
    return call.outputs.size() == 1 ? text : text + given(call.outputs[1], argument_name(0));
}

std::string call_mending(const Entry& entry) {
    const std::size_t count = entry.outputs.size();
    std::string text =
        "::std::mt19937_64 tckit_random(static_cast<unsigned long long>(" + argument_name(count) + "));\n";
    text += line_directive(1, glue_step::call) + "::" + entry.function + "(";
    for (std::size_t i = 0; i < count; ++i) text += argument_name(i) + ", ";
    text += "tckit_random, " + argument_name(count + 1) + ");\ntckit_returned();\n";
    for (std::size_t i = 0; i < count; ++i) text += given(entry.outputs[i], argument_name(i));
    return text;
}

std::string construction(const Entry& entry, const std::string& arguments) {
    return line_directive(1, glue_step::class_name) + "typedef ::" + entry.class_name + " tckit_class;\n" +
           line_directive(1, glue_step::construction) +
           "tckit_class* volatile tckit_object = new tckit_class(" + arguments + ");\n" +
           line_directive(1, glue_step::values);
}

std::string given_type(Type type) {
    return given({Scalar::Char}, std::to_string(static_cast<int>(type.scalar))) +
           given({Scalar::Char}, std::to_string(type.depth));
}

// The constructor's arguments outlast the calls, since the object may refer to them.
std::string design_calls(const std::vector<Entry>& calls) {
    const Type names = {Scalar::String, 1};
    std::string text = full_name_of(names) + " tckit_names =" + carrier_of(names) + "::take();\n" +
                       "::tckit_glue::give_size(::tckit_glue::take_size());\n" +
                       taken_inputs(calls[0], true) + "tckit_calling();\n";
    const std::string arguments = passed_arguments(calls[0], text);
    text += construction(calls[0], arguments) + given_type({Scalar::Void}) +
            "for (unsigned long tckit_i = 1; tckit_i < tckit_names.size(); ++tckit_i) {\ntckit_calling();\n";
    for (std::size_t i = 1; i < calls.size(); ++i)
        text += "if (tckit_names[tckit_i] == \"" + calls[i].function + "\") {\n" +
                taken_inputs(calls[i], true) + given_type(calls[i].outputs[0]) + call_returning(calls[i], i) +
                "continue;\n}\n";
    return text + "}\n";
}

// TopCoder never destroyed the object. A site that runs all tests in one process must.
std::string glue_for(const Entry& entry, const std::vector<std::string>& macros) {
    std::string text = glue_prelude(entry, macros) + "extern \"C\" void tckit_call() {\n";
    if (entry.signature.is_design()) {
        text += design_calls(calls_of(entry));
    } else {
        text += taken_inputs(entry, false) + "tckit_calling();\n";
        if (!entry.class_name.empty()) text += construction(entry, "");
        text += entry.role == Role::Generator ? call_mending(entry) : call_returning(entry, 0);
    }
    if (!entry.class_name.empty() && entry.signature.site->shares_a_process) text += "delete tckit_object;\n";
    return text + "tckit_answered();\n}\n";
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
