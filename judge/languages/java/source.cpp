#include "languages/java/source.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit {
namespace {

void skip_comments(std::string_view& text) {
    while (text = scan::trim_start(text), text.starts_with("//") || text.starts_with("/*")) {
        const std::string_view closer = text[1] == '/' ? "\n" : "*/";
        scan::take_front(text, std::min(text.find(closer, 2), text.size()) + closer.size());
    }
}

bool is_in_package_name(char c) {
    return scan::is_word_part(c) || c == '.' || c == '$' || !scan::is_ascii(c);
}

}  // namespace

std::string without_package(std::string_view text, bool keeping_lines) {
    std::string_view rest = text;
    skip_comments(rest);
    const std::string_view before = text.substr(0, text.size() - rest.size());
    if (scan::take_word(rest) != "package") return std::string(text);
    while (skip_comments(rest), is_in_package_name(scan::at(rest))) rest.remove_prefix(1);
    if (!scan::take_prefix(rest, ";")) return std::string(text);  // for the compiler to refuse

    std::string kept(before);
    if (keeping_lines) {
        for (const char c : scan::span(scan::end_of(before), rest.data())) kept += c == '\n' ? c : ' ';
    } else if (scan::at_line_end(rest) && (before.empty() || before.ends_with('\n'))) {
        scan::take_line(rest);
    }
    return kept.append(rest);
}

}  // namespace tckit
