#include "languages/cpp/glue.h"

#include <algorithm>

#include "base/lists.h"
#include "base/strings.h"
#include "languages/cpp/language.h"

namespace tckit {
namespace {

// Whatever `using` the user's code has. C++98 needs the spaces.
std::string full_name_of(Type type) {
    if (type.is_array()) return " ::std::vector<" + full_name_of(type.item()) + " >";
    if (type.scalar == Scalar::String) return " ::std::string";
    if (type.scalar == Scalar::Tuple) return " ::std::vector< ::Item>";
    if (!type.is_linked()) return cpp_name_of(type);
    return " ::" + name_of(type) + (form_of(type.scalar).nodes.make == NodeClass::Make::Record ? "*" : "");
}

std::string table_of(Scalar scalar) {
    return " tckit_" + name_of({scalar}) + "_table";
}

// The struct in runtime/values.h or nodes.h that carries this type.
std::string carrier_of(Type type) {
    const std::string name = full_name_of(type);
    if (type.is_linked() && !type.is_array())
        return name.ends_with('*') ? table_of(type.scalar)
                                   : " ::tckit_glue::Object<" + name + "," + table_of(type.scalar) + ">";
    const bool is_string = type.scalar == Scalar::String;
    if (!type.is_array())
        return (is_string ? " ::tckit_glue::Block<" : " ::tckit_glue::Scalar<") + name + " >";
    if (type.is_nested() || is_string || type.scalar == Scalar::Boolean)
        return (type == Type{Scalar::String, 1} ? " ::tckit_glue::Strings<" : " ::tckit_glue::Items<") +
               name + "," + carrier_of(type.item()) + " >";
    return " ::tckit_glue::Block<" + name + " >";
}

template <class Test>
bool any_type(const Entry& entry, Test test) {
    return any_item(entry.heads, [&](const Method& head) {
        return test(head.returns) ||
               any_item(head.params, [&](const Parameter& param) { return test(param.type); });
    });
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
        if (macro[0] != '_' || macro == entry.class_name || macro == entry.function())
            text += "#undef " + macro + "\n";
    // This fails if a brace is still open.
    text += "namespace tckit_glue {}\nnamespace tckit_top_level = ::tckit_glue;\n";
    if (any_type(entry, [](Type type) { return type.scalar == Scalar::String; }))
        text += "#include <string>\n";
    if (any_type(entry, [](Type type) { return type.is_array(); })) text += "#include <vector>\n";
    if (entry.role == Role::Generator) text += "#include <random>\n";
    text.append(cpp_harness().text_of("calls.h"));
    text.append(cpp_harness().text_of("values.h"));
    const std::vector<Scalar> classes = entry.node_classes();
    if (!classes.empty())
        text += line_directive(1, glue_step::nodes).append(cpp_harness().text_of("nodes.h"));
    for (std::size_t table = 0; table < classes.size(); ++table) {
        const std::string name = " ::" + name_of({classes[table]});
        std::string nodes = " ::tckit_glue::Nodes<" + name + ", " + std::to_string(table);
        for (const NodeField& field : form_of(classes[table]).nodes.fields)
            nodes += ", &" + name + "::" + std::string(field.name);
        text += "template struct" + nodes + ">;\ntypedef" + nodes + ">" + table_of(classes[table]) + ";\n";
    }
    return text + line_directive(1, glue_step::values);
}

std::string each_table(const Entry& entry, const char* step) {
    std::string text;
    for (const Scalar scalar : entry.node_classes()) text += table_of(scalar) + "::" + step + "();\n";
    return text;
}

std::string argument_name(std::size_t index) {
    return "tckit_" + std::to_string(index);
}

std::string taken(Type type) {
    return carrier_of(type) + "::take()";
}

std::string given(Type type, const std::string& value) {
    return carrier_of(type) + "::give(" + value + ");\n";
}

// Runs `step` for each call of a run, with its method.
template <class Step>
std::string each_call(const std::vector<Method>& methods, std::size_t first, Step step) {
    std::string text = "for (int tckit_n; (tckit_n =" + taken({Scalar::Int}) + ") >= 0;) {\n";
    for (std::size_t at = first; at < methods.size(); ++at)
        text += "if (tckit_n == " + std::to_string(at) + ") {\n" + step(methods[at], at) + "continue;\n}\n";
    return text + "}\n";
}

// A helper has a run's arguments and its results as Items.
std::string taken_items(const Entry& entry, Type type, const std::string& name) {
    return each_call(entry.methods, 0, [&](const Method& method, std::size_t) {
        if (!type.is_array())
            return name + ".emplace_back(" +
                   (method.returns.scalar == Scalar::Void ? "" : taken(method.returns)) + ");\n";
        std::string text = name + ".emplace_back();\n";
        for (const Parameter& param : method.params)
            text += name + ".back().emplace_back(" + taken(param.type) + ");\n";
        return text;
    });
}

// The first two arguments are the calls' names and their arguments.
std::string given_items(const Entry& entry) {
    std::string text = "for (unsigned long tckit_i = 0; tckit_i < tckit_0.size(); ++tckit_i) {\n";
    for (std::size_t number = 0; const Method& method : entry.methods) {
        text += "if (tckit_0[tckit_i] == \"" + method.name + "\") {\n" +
                given({Scalar::Int}, std::to_string(number++));
        for (std::size_t at = 0; const Parameter& param : method.params) {
            const std::string type = full_name_of(param.type);
            text += given(param.type, "*new auto(tckit_1.at(tckit_i).at(" + std::to_string(at++) + ").as<" +
                                          type + " >())");
        }
        text += "}\n";
    }
    return text + "}\n" + given({Scalar::Int}, "-1");
}

// Declares a variable for each parameter.
std::string taken_arguments(const Entry& entry, const Method& head) {
    std::string text;
    for (std::size_t at = 0; at < head.params.size(); ++at) {
        const Parameter& param = head.params[at];
        const bool is_interface =
            param.type.is_linked() && form_of(param.type.scalar).nodes.make == NodeClass::Make::Interface;
        text += full_name_of(param.type) + (is_interface ? "& " : " ") + argument_name(at);
        if (param.type.scalar == Scalar::Tuple) {
            text += ";\n" + taken_items(entry, param.type, argument_name(at));
        } else {
            text +=
                " =" + (param.passing == Passing::Previous ? " tckit_previous" : taken(param.type)) + ";\n";
        }
    }
    return text + "tckit_calling();\n";
}

// They are lvalues, as on TopCoder.
std::string passed_arguments(const Method& head) {
    Words arguments;
    for (std::size_t at = 0; at < head.params.size(); ++at)
        if (head.params[at].passing != Passing::Withheld) arguments.push_back(argument_name(at));
    return joined(arguments, ", ");
}

// Calls, and gives the outputs. The result converts implicitly.
std::string call_of(const Entry& entry, const Method& head, std::size_t index) {
    std::string text, arguments = passed_arguments(head);
    if (entry.role == Role::Generator) {
        const std::string seed = argument_name(head.params.size() - 2);
        text = "::std::mt19937_64 " + seed + "_random(static_cast<unsigned long long>(" + seed + "));\n";
        arguments.insert(arguments.rfind(','), "_random");
    }
    const bool has_result = head.returns.scalar != Scalar::Void;
    const std::string expression =
        (entry.class_name.empty() ? "::" : "tckit_object->") + head.name + "(" + arguments + ")";
    text += line_directive(index + 1, glue_step::call) + "(void)sizeof((" + expression + ", 0));\n";
    text += line_directive(index + 1, glue_step::result);
    if (has_result) text += full_name_of(head.returns) + " const& tckit_result = ";
    text += expression + ";\n" + line_directive(1, glue_step::values) + "tckit_returned();\n";
    if (has_result) text += given(head.returns, "tckit_result");
    for (std::size_t at = 0; at < head.params.size(); ++at) {
        const Parameter& param = head.params[at];
        if (param.is_read_back)
            text += param.type.scalar == Scalar::Tuple ? given_items(entry)
                                                       : given(param.type, argument_name(at));
    }
    return gives_nodes(head) ? text + each_table(entry, "give_table") : text;
}

std::string construction(const Entry& entry, const std::string& arguments) {
    return line_directive(1, glue_step::class_name) + "typedef ::" + entry.class_name + " tckit_class;\n" +
           line_directive(1, glue_step::construction) +
           "tckit_class* volatile tckit_object = new tckit_class(" + arguments + ");\n" +
           line_directive(1, glue_step::values);
}

// The constructor's arguments outlast the calls, since the object may refer to them.
std::string run_of_calls(const Entry& entry) {
    const std::vector<Parameter>& last = entry.heads.back().params;
    const bool passes_on = !last.empty() && last[0].passing == Passing::Previous;
    const std::string text = taken({Scalar::Int}) + ";\n" + taken_arguments(entry, entry.heads[0]) +
                             construction(entry, passed_arguments(entry.heads[0])) +
                             (passes_on ? full_name_of(last[0].type) + " tckit_previous;\n" : "");
    return text + each_call(entry.heads, 1, [&](const Method& head, std::size_t index) {
               const bool is_passed_on = passes_on && index + 2 == entry.heads.size();
               return taken_arguments(entry, head) + call_of(entry, head, index) +
                      (is_passed_on ? "tckit_previous = tckit_result;\n" : "");
           });
}

// TopCoder never destroyed the object. A site that runs all tests in one process must.
std::string glue_for(const Entry& entry, const std::vector<std::string>& macros) {
    std::string text = glue_prelude(entry, macros) + "extern \"C\" void tckit_call() {\n";
    text += each_table(entry, "take_table");
    if (entry.is_run()) {
        text += run_of_calls(entry);
    } else {
        text += taken_arguments(entry, entry.heads[0]);
        if (!entry.class_name.empty()) text += construction(entry, "");
        text += call_of(entry, entry.heads[0], 0);
    }
    if (!entry.class_name.empty() && entry.signature.site->shares_a_process) text += "delete tckit_object;\n";
    return text + "tckit_answered();\n}\n";
}

}  // namespace

std::vector<std::string> glues_for(const Entry& entry, const std::vector<std::string>& macros) {
    std::vector<std::vector<std::string>> choices = {macros};
    for (const std::string& name : {entry.class_name, entry.function()}) {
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
