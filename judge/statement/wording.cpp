#include "statement/wording.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit {

std::string with_plain_scripts(std::string_view prose) {
    constexpr std::string_view scripts[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻", "ⁿ",
                                            "ⁱ", "ᵏ", "ᵗ", "ʰ", "₀", "₁", "₂", "₃", "ᵢ", "ⱼ", "ₖ", "ₙ"};
    constexpr std::string_view level = "0123456789-nikth0123ijkn";
    constexpr std::size_t raised = 16;
    std::string out;
    for (char open = '\0'; !prose.empty();) {
        const std::string_view character = scan::take_character(prose);
        std::size_t i = character.size() == 1 ? level.size() : 0;
        while (i < level.size() && character != scripts[i]) ++i;
        const char mark = i == level.size() ? '\0' : i < raised ? '^' : '_';
        if (mark != '\0' && mark != open) out += mark;
        out += mark == '\0' ? character : level.substr(i, 1);
        open = mark;
    }
    return out;
}

// A bar counts as a space, as tidy_statement may draw them in the margin.
void append_sentences(std::string& out, std::string_view prose) {
    for (const char c : with_plain_scripts(prose)) {
        if (!scan::is_space(c) && c != '|') {
            out += scan::to_lower(c);
        } else if (!out.empty() && !scan::is_space(out.back())) {
            out += out.back() == '.' ? '\n' : ' ';
        }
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
