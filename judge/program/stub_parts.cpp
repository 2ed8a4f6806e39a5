#include "program/stub_parts.h"

#include "base/strings.h"

namespace tckit {

std::string each_head(const Entry& entry, std::string (*write)(const Entry&, const Signature& head),
                      std::string_view separator) {
    std::vector<std::string> texts;
    for (const Method& method : entry.heads) {
        Signature head = {entry.class_name, method.name, as_declared(method).params, method.returns,
                          entry.signature.site};
        if (entry.role == Role::Generator) head.params = entry.signature.params;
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
