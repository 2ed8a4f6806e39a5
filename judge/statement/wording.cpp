#include "statement/wording.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit {

// A bar counts as a space, as tidy_statement may draw them in the margin.
void append_sentences(std::string& out, std::string_view prose) {
    constexpr std::string_view raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"};
    constexpr std::string_view level = "0123456789-";
    for (bool in_power = false; !prose.empty();) {
        const char c = prose.front();
        std::size_t digit = scan::is_ascii(c) ? level.size() : 0;
        while (digit < level.size() && !prose.starts_with(raised[digit])) ++digit;
        if (digit < level.size()) {
            out.append(in_power ? "" : "^") += level[digit];
        } else if (!scan::is_space(c) && c != '|') {
            out += scan::to_lower(c);
        } else if (!out.empty() && !scan::is_space(out.back())) {
            out += out.back() == '.' ? '\n' : ' ';
        }
        in_power = digit < level.size();
        prose.remove_prefix(in_power ? raised[digit].size() : 1);
    }
    out += '\n';
}

bool mentions(std::string_view sentences, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return sentences.find(part) != scan::npos; });
}

std::string sentences_of(const Problem& problem) {
    std::string sentences;
    for (const std::string& note : problem.notes) append_sentences(sentences, note);
    append_sentences(sentences, problem.description);
    return sentences;
}

}  // namespace tckit
