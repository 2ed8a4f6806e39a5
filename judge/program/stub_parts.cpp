#include "program/stub_parts.h"

#include "base/strings.h"

namespace tckit {
namespace {

std::vector<Parameter> passed_parameters(const Signature& signature) {
    Type linked;
    for (const Parameter& param : signature.params)
        if (param.type.is_linked() && !linked.is_linked()) linked = param.type;
    std::vector<Parameter> params;
    for (const Parameter& param : signature.params) {
        if (param.passing == Passing::Plain) params.push_back(param);
        if (param.passing == Passing::NodeByValue) params.push_back({param.name, linked});
    }
    return params;
}

}  // namespace

std::string each_head(const Entry& entry, std::string (*write)(const Entry&, const Signature& head),
                      std::string_view separator) {
    std::vector<std::string> texts;
    for (const Entry& call : calls_of(entry)) {
        Signature head = call.signature;
        head.class_name = call.class_name;
        head.method = call.function;
        head.returns = call.role == Role::Filter ? Type{Scalar::Boolean} : call.outputs.at(0);
        if (call.solves()) head.params = passed_parameters(call.signature);
        for (const std::string& name : call.further_names)
            if (call.role == Role::Checker) head.params.push_back({name, call.signature.result()});
        texts.push_back(write(entry, head));
    }
    return joined(texts, separator);
}

std::string empty_scalar(Type type) {
    if (type.is_text()) return type.scalar == Scalar::Char ? "' '" : "\"\"";
    if (type.scalar == Scalar::Void) return "";
    return type.scalar == Scalar::Boolean ? "false" : "0";
}

// Nothing in it may end a block comment around it, join the next line to it, or be Java's \u.
std::string as_comment(const std::string& text, std::string_view mark) {
    std::string comment;
    for (const std::string_view line : lines_of(text)) {
        comment.append(mark).append(line.empty() ? "" : " ");
        for (const char c : line) {
            const std::string_view so_far = comment;
            const bool would_act =
                (c == '/' && so_far.ends_with('*')) || (c == '*' && so_far.ends_with('/')) ||
                (c == 'u' && so_far.ends_with('\\')) || (c == '"' && so_far.ends_with("\"\""));
            comment.append(would_act ? " " : "").append(1, c);
        }
        comment += line.ends_with('\\') ? " .\n" : "\n";
    }
    return comment;
}

}  // namespace tckit
