#include "statement/wording.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit {

// A bar counts as a space, as tidy_statement may draw them in the margin.
void append_sentences(std::string& out, std::string_view prose) {
    constexpr std::string_view raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻"};
    constexpr std::string_view level = "0123456789-";
    for (bool in_power = false; !prose.empty();) {
        const std::string_view character = scan::take_character(prose);
        const char c = character.front();
        const auto* found =
            scan::is_ascii(c) ? std::end(raised) : std::find(std::begin(raised), std::end(raised), character);
        if (found != std::end(raised)) {
            out.append(in_power ? "" : "^") += level[static_cast<std::size_t>(found - raised)];
        } else if (!scan::is_space(c) && c != '|') {
            out.append(1, scan::to_lower(c)).append(character.substr(1));
        } else if (!out.empty() && !scan::is_space(out.back())) {
            out += out.back() == '.' ? '\n' : ' ';
        }
        in_power = found != std::end(raised);
    }
    out += '\n';
}

std::string sentences_of(const Problem& problem) {
    std::string sentences;
    for (const std::string& note : problem.notes) append_sentences(sentences, note);
    append_sentences(sentences, problem.description);
    return sentences;
}

}  // namespace tckit
