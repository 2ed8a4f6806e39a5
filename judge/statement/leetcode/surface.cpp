#include "statement/leetcode/leetcode.h"

#include <algorithm>

#include "base/strings.h"
#include "markup/comments.h"
#include "markup/flatten.h"
#include "markup/tags.h"
#include "markup/vocabulary.h"

namespace tckit {
namespace {

constexpr std::string_view solution_headings[] = {
    "solution", "solutions", "my solution", "approach", "intuition", "editorial", "code", "解法", "题解"};

bool has_tagged_input(std::string_view line) {
    return mentions(line, {">Input", "> Input", ">输入", "> 输入"}) && contains(line, "<");
}

// "Input: the array" is a programmer's comment.
std::string_view first_input_line(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = scan::take_line(text);
        if (has_tagged_input(line)) return line;
        std::string_view rest = line.substr(std::min(line.find_first_not_of(" \t/"), line.size()));
        scan::take_front(rest, closer_starting(rest).size());  // Python opens a comment as it closes one
        if (take_caption(rest) != Caption::Input) continue;
        if (!scan::is_letter(scan::at(rest)) || contains(rest, "=") || !take_fields(rest).empty())
            return line;
    }
    return text;
}

// A doubled mark may be Markdown's heading or emphasis, unless the next line has it too.
std::string_view edge_mark_of(std::string_view line, std::string_view text) {
    const std::string_view mark = comment_mark_of(line);
    if (mark != "##" && mark != "**") return starts_with_any(mark, {"/", "#", "*"}) ? mark : "";
    const std::string edge = std::string(mark) + " ";
    const std::string_view below = scan::trim_start(scan::span(scan::end_of(line), scan::end_of(text)));
    return scan::trim_start(line).starts_with(edge) && below.starts_with(edge) ? mark : "";
}

// The comment that `line` is in, or all of the text if there is none. `mark` edges each of its lines.
std::string_view comment_around(std::string_view text, std::string_view line, std::string_view mark) {
    const std::vector<std::string_view> above = lines_of(scan::span(text.data(), scan::end_of(line)));
    std::string_view below = scan::span(line.data(), scan::end_of(text));
    if (starts_with_any(mark, {"/", "#"})) {
        const auto is_inside = [&](std::string_view one) {
            return (one = scan::trim(one)).empty() || (one.starts_with(mark) && !is_code(one));
        };
        const auto outside = std::find_if_not(above.rbegin(), above.rend(), is_inside);
        for (std::string_view rest = below; !rest.empty() && is_inside(scan::take_line(rest));) below = rest;
        return scan::span(outside == above.rend() ? text.data() : scan::end_of(*outside), below.data());
    }
    for (std::size_t i = above.size(); i-- > 0;) {
        std::string_view opening = scan::trim_start(above[i]);
        if (opening.starts_with("r\"")) opening.remove_prefix(1);
        const std::string_view closer = opening.starts_with("/*") ? "*/" : closer_starting(opening);
        if (closer.empty()) continue;
        const std::string_view inside = scan::span(opening.data() + closer.size(), scan::end_of(text));
        const std::string_view comment = inside.substr(0, inside.find(closer));
        return opening.starts_with("*/") || scan::end_of(comment) < line.data() ? text : comment;
    }
    return text;
}

// The JetBrains plugin starts a paragraph one space further in than the rest of a line that it has cut.
bool has_cut_lines(std::string_view comment, std::string_view mark) {
    if (mentions(comment, {"//Input", "//Output", "//输入", "//输出", "Related Topics", "👍"})) return true;
    const std::string margin = mark == "#" ? "# " : "//";
    if (!mentions(comment, {margin + " Example", margin + " 示例"})) return false;
    for (std::size_t above = 0; !comment.empty();) {
        std::string_view line = scan::take_line(comment);
        if (scan::take_prefix(line, margin) && above >= 77 && above <= 82 && scan::at(line) > ' ')
            return true;
        above = scan::count_characters(line);
    }
    return false;
}

// Of "## Solutions" or "<h2>Solutions</h2>", the words. Empty if the line is no such heading.
std::string_view words_of_heading(std::string_view line) {
    if (line.starts_with("<h") && scan::is_digit(scan::at(line, 2))) {
        while (take_tag(line = scan::trim_start(line))) continue;
        return line.substr(0, line.find('<'));
    }
    const std::size_t level = line.find_first_not_of('#');
    return level > 0 && scan::at(line, level) == ' ' ? scan::trim(line.substr(level)) : "";
}

// A page goes on with solutions or notes at a heading that is none of a statement's. Above the constraints
// that may be a part of an explanation, unless it says what it is.
const char* page_end(std::string_view text) {
    text = text.substr(0, text.find("<!-- description:end"));
    const char* first_input = first_input_line(text).data();
    for (bool has_constraints = false, is_fenced = false; !text.empty();) {
        const std::string_view line = scan::take_line(text);
        is_fenced = is_fenced != line.starts_with("```");
        if (is_fenced || line.data() < first_input) continue;
        if (std::string_view words = words_of_heading(line); !words.empty()) {
            const Caption caption = caption_of(words);
            if (has_constraints ? caption == Caption::None || caption == Caption::Aside
                                : scan::take_any(words, solution_headings))
                return line.data();
        }
        has_constraints = has_constraints || mentions(line, {"Constraints", "提示"});
    }
    return text.data();
}

// Without YAML front matter, and with only the title of what stands above a marked description.
Rewrite statement_in(std::string_view page) {
    Rewrite out(page);
    if (const std::size_t end = page.find("\n---\n");
        page.starts_with("---\n") && end != scan::npos && first_input_line(page).data() > &page[end])
        page.remove_prefix(end + 4);
    if (const std::size_t start = page.find("<!-- description:start"); start != scan::npos) {
        for (const std::string_view line : lines_of(scan::take_front(page, start)))
            if (line.starts_with("# ")) out.keep(line), out.put("\n<p>", scan::end_of(line));
    }
    out.keep(scan::span(page.data(), page_end(page)));
    return out;
}

// How a tool breaks long lines.
struct Wrapping {
    std::size_t least = scan::npos;  // a line that the next word would bring to this width is a broken one
    std::size_t most = scan::npos;
    bool cuts = false;        // anywhere; otherwise the break stands for a space
    bool in_columns = false;  // a Chinese character is two wide
    bool is_certain = true;
};

std::size_t wrapped_width(std::string_view line, const Wrapping& wrapping) {
    const auto is_wide = [&](char c) { return wrapping.in_columns && static_cast<unsigned char>(c) >= 0xE3; };
    return scan::count_characters(line) +
           static_cast<std::size_t>(std::count_if(line.begin(), line.end(), is_wide));
}

Wrapping wrapping_of(std::string_view text, bool is_cut) {
    if (contains(text, "@lc app=")) return {.least = 76};  // leetcode-cli
    if (is_cut)
        return {.least = 77, .most = 82, .cuts = true, .is_certain = contains(text, " \n")};  // JetBrains
    if (contains(text, "```") && contains(text, "输入"))                                      // leetgo
        return {.least = 99, .most = 101, .cuts = true, .in_columns = true};
    std::size_t widest = 0;
    for (const std::string_view line : lines_of(text))
        if (contains(scan::trim(line), " ") && !contains(line, "http"))
            widest = std::max(widest, scan::count_characters(scan::trim_end(line)));
    return {.least = widest >= 70 && widest <= 120 ? widest : scan::npos, .is_certain = false};
}

bool is_broken_line(std::string_view line, std::string_view next, const Wrapping& wrapping) {
    const std::size_t width = wrapped_width(line, wrapping);
    if (width > wrapping.most || scan::trim(line).empty()) return false;
    if (wrapping.cuts) {
        if (line.ends_with(' ') && next.starts_with(' ')) return false;  // a paragraph or an item
        return width + (wrapping.in_columns ? 0 : scan::take_word(next).size()) >= wrapping.least;
    }
    next = scan::trim(next);
    if (line = scan::trim_end(line); line.ends_with('.') || line.ends_with("。")) return false;
    return width + 1 + scan::count_characters(next.substr(0, next.find(' '))) >= wrapping.least;
}

Rewrite unwrapped(const Document& document, const Wrapping& wrapping, std::vector<std::string>& warnings) {
    Rewrite out(document.text());
    bool in_values = false;
    bool in_string = false;
    for (std::string_view rest = document.text(); !rest.empty();) {
        std::string_view line = scan::take_line(rest);
        if (scan::trim(line) == "<p>") line = line.substr(line.size());  // Javadoc's blank line
        if (const Caption caption = caption_of(line); caption != Caption::None)
            in_values = caption == Caption::Input || caption == Caption::Output;
        for (std::size_t i = 0; i < line.size(); i += line[i] == '\\' ? 2U : 1U)
            in_string = in_string != (line[i] == '"');
        in_string = in_string && in_values;
        const std::string_view next = rest.substr(0, rest.find('\n'));
        const std::string_view words = scan::trim(next);
        const bool is_item = starts_with_any(words, {"- ", "* ", scan::bullet});
        // The end of a sentence may look like a caption: "these constraints:"
        const bool is_caption =
            caption_of(next) != Caption::None && (in_values || words[0] < 'a' || words[0] > 'z');
        const bool runs_on = !words.empty() && words != "<p>" && !words.starts_with("```") && !is_caption &&
                             (in_string || (!is_item && is_broken_line(line, next, wrapping)));
        if (runs_on && in_string && !wrapping.is_certain && warnings.empty())
            warnings.push_back(document.note_at(
                scan::end_of(line), "a string is wrapped here; check its spaces with `tckit parse`"));
        in_string = in_string && runs_on;
        out.keep(runs_on && !wrapping.cuts ? scan::trim_end(line) : line);
        out.put(!runs_on ? "\n" : wrapping.cuts ? "" : " ", scan::end_of(line));
        if (runs_on && !wrapping.cuts) scan::take_blanks(rest);
    }
    return out;
}

using Flattener = Rewrite (*)(std::string_view);

// Null for plain text. Markdown may hold tags, and a plain page may be about them.
Flattener flattener_for(std::string_view text) {
    const bool is_tagged = has_tagged_input(first_input_line(text));
    const bool is_fenced = text.starts_with("```") || contains(text, "\n```") || contains(text, " ```\n");
    if (contains(text, "</p>") && (is_tagged || (!is_fenced && contains(text, "<pre")))) return flatten_html;
    const bool is_marked =
        mentions(text, {"**Example", "**Input", "**示例", "## Example", "Input: `", "Output: `", "<pre>"});
    return is_tagged || is_fenced || is_marked ? flatten_markdown : nullptr;
}

}  // namespace

Surface flatten_leetcode(Document& document, std::vector<std::string>& warnings) {
    const std::string_view text = document.text();
    const std::string_view line = first_input_line(text);
    const std::string_view mark = edge_mark_of(line, text);
    const std::string_view comment = comment_around(text, line, mark);
    const bool is_comment = comment.size() < text.size() || starts_with_any(mark, {"/", "#"});
    const bool is_cut = is_comment && has_cut_lines(comment, mark);
    if (is_comment) document.apply(strip_comment_marks(text, comment, mark, is_cut && mark == "//"));
    document.apply(statement_in(document.text()));

    const Flattener flatten = flattener_for(document.text());
    const bool has_scripts = flatten == flatten_html || mentions(document.text(), {"<sup>", "@lc app="});
    if (flatten != flatten_html)
        document.apply(unwrapped(document, wrapping_of(document.text(), is_cut), warnings));
    if (flatten != nullptr) document.apply(flatten(document.text()));
    return {is_comment, has_scripts};
}

void flatten_leetcode_cases(Document& document) {
    // Only by its start, for its strings may hold any markup.
    const std::string_view start = scan::trim_start(document.text());
    if (!starts_with_any(start, {"<", "*", "`", "## "}) && !contains(start, "\n```")) return;
    if (const Flattener flatten = flattener_for(start)) document.apply(flatten(document.text()));
}

}  // namespace tckit
