#include "statement/steps/wording.h"

#include <algorithm>

#include "base/escape.h"
#include "base/scan.h"
#include "statement/steps/lines.h"

namespace tckit {

std::string prose_of(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && is_filler(scan::take_line(rest));) text = rest;
    text = scan::trim_end(text);
    if (text.ends_with(scan::bullet)) text.remove_suffix(scan::bullet.size());

    // The first line may have begun beside a label or a result, so its indent means nothing.
    std::string prose(scan::trim(scan::take_line(text)));
    std::size_t margin = scan::npos;
    for (std::string_view rest = text; !rest.empty();)
        if (const std::string_view line = scan::trim_end(scan::take_line(rest)); !line.empty())
            margin = std::min(margin, scan::indent_of(line));
    for (bool after_blank = false; !text.empty();) {
        const std::string_view line = scan::trim_end(scan::take_line(text));
        if (!line.empty()) prose.append(after_blank ? "\n\n" : "\n").append(line.substr(margin));
        after_blank = line.empty();
    }
    return printable(prose);
}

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
std::string sentences_in(std::string_view prose) {
    std::string out;
    for (const char c : with_plain_scripts(prose)) {
        if (!scan::is_space(c) && c != '|') {
            out += scan::to_lower(c);
        } else if (!out.empty() && !scan::is_space(out.back())) {
            out += out.back() == '.' || out.ends_with("。") ? '\n' : ' ';
        }
    }
    return out + '\n';
}

std::string sentences_in(const std::vector<std::string>& items) {
    std::string sentences;
    for (const std::string& item : items) sentences += sentences_in(item);
    return sentences;
}

std::string sentences_of(const Problem& problem) {
    return sentences_in(problem.notes) + sentences_in(problem.description);
}

std::vector<std::string> written_sentences(std::string_view prose) {
    std::vector<std::string> sentences;
    for (const char* start = prose.data(); !prose.empty();) {
        const std::string_view character = scan::take_character(prose);
        const std::string_view so_far = scan::span(start, prose.data());
        const char next = scan::at(prose.substr(std::min(scan::indent_of(prose.substr(0, 8)), prose.size())));
        const bool at_stop = character == "." && scan::is_space(scan::at(prose)) &&
                             !so_far.ends_with("i.e.") && !so_far.ends_with("e.g.") &&
                             !(so_far.ends_with("etc.") && !scan::is_upper(next));
        const bool at_break = character == "\n" && (!scan::is_letter(next) || scan::is_upper(next));
        if (!at_stop && !at_break && character != "。" && !prose.empty()) continue;
        std::string_view sentence = scan::trim(so_far);
        scan::take_prefix(sentence, scan::bullet);
        if (!sentence.empty()) sentences.push_back(scan::collapse_spaces(sentence));
        start = prose.data();
    }
    return sentences;
}

}  // namespace tckit
