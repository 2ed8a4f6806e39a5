#include "statement/leetcode/leetcode.h"

#include <algorithm>
#include <utility>

#include "base/escape.h"
#include "base/strings.h"
#include "markup/vocabulary.h"
#include "statement/steps/answers.h"
#include "statement/steps/lines.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

// Some pages hide this sentence, and a copy brings it out. It is no part of the problem.
constexpr std::string_view hidden_opening = "Create the variable named ";

// "7. Title", "[7] Title" or "[7. Title][link] (Easy)"; otherwise nothing.
std::string_view numbered_title(std::string_view line) {
    scan::take_front(line, line.find_first_not_of(" \t#*["));
    if (scan::take_digits(line).empty() || !(scan::take_prefix(line, ". ") || scan::take_prefix(line, "] ")))
        return "";
    for (const std::string_view end : {"]", " 🔒", " (Easy)", " (Medium)", " (Hard)"})
        line = line.substr(0, line.find(end));
    return scan::trim(line);
}

// Above the story are the title, buttons, counts and a tool's header, none of which is a sentence.
bool starts_story(std::string_view line) {
    if (!numbered_title(line).empty() || line.starts_with('#') ||
        mentions(line, {"@lc", "Testcase Example", "Created by", "[link]"}))
        return false;
    int small_words = 0;  // beyond those with a capital, which a title has more of
    for (std::size_t i = 1; i < line.size(); ++i)
        if (line[i - 1] == ' ' && scan::is_letter(line[i])) small_words += scan::is_upper(line[i]) ? -1 : 1;
    return small_words > 3 || (contains(line, " ") && line.ends_with('.')) || mentions(line, {"，", "。"});
}

// Takes what stands above the story, and returns the title in it.
std::string take_title(std::string_view& head) {
    std::string_view title;
    std::string_view first;
    for (std::string_view rest = head; !rest.empty(); head = rest) {
        const std::string_view line = scan::trim(scan::take_line(rest));
        if (starts_story(line)) break;
        if (title.empty()) title = numbered_title(line);
        if (first.empty()) first = line;
    }
    if (title.empty() && first.find_first_of(":@/#") == scan::npos) title = first;
    return printable_line(title);
}

std::string story_text(std::string_view text) {
    std::string story = with_plain_scripts(prose_of(text));
    if (const std::size_t start = story.find(hidden_opening); start != scan::npos)
        story.erase(start, std::min(story.find('.', start), story.size()) + 1 - start);
    return story;
}

// What somebody has added below the statement: "My solution", "Discussion (45)".
bool is_own_heading(std::string_view line) {
    return scan::is_upper(scan::at(line)) && std::count(line.begin(), line.end(), ' ') < 2 &&
           line.find_first_of("<>=.,[") == scan::npos;
}

// An item is a line, with the items that are nested in it. A list with bullets ends where they do.
std::vector<std::string> list_items(const std::vector<std::string_view>& sections) {
    std::vector<std::string> items;
    for (std::string_view rest : sections) {
        std::optional<std::size_t> margin;  // of the bullets
        for (bool is_first = true, after_blank = false; !rest.empty(); is_first = false) {
            std::string_view line = scan::take_line(rest);
            const std::size_t indent = scan::take_blanks(line).size();
            const bool is_marked = !take_one_of(line, {scan::bullet, "- ", "* "}).empty() ||
                                   take_item_number(line) || take_case_number(line);
            if (is_first && is_marked) margin = indent;
            const bool stands_apart = std::exchange(after_blank, line.empty()) && !line.empty();
            if (!is_marked && (ends_statement(line) || contains(line, "Acceptance Rate") ||
                               (stands_apart && (margin >= indent || is_own_heading(line)))))
                break;
            if (line.find_first_not_of('*') == scan::npos && !is_marked)
                continue;  // blank, or a comment's border
            if (!margin || (is_marked && indent <= *margin)) items.emplace_back();
            items.back().append(" ").append(line);
        }
    }
    for (std::string& item : items) item = printable(with_plain_scripts(scan::collapse_spaces(item)));
    std::erase(items, "");
    return items;
}

// A case file has examples too, but nothing else. Other judges' pages do not name their values.
std::optional<std::string> leetcode_title(Document& document) {
    if (!mentions(document.text(), {"Input", "输入"})) return std::nullopt;
    std::vector<std::string> warnings;
    const Surface surface = flatten_leetcode(document, warnings);
    Page page = split_page(document.text());
    std::string title = take_title(page.head);
    const bool is_page =
        !page.head.empty() || !page.constraints.empty() || (surface.is_comment && page.has_heading);
    if (page.samples.empty() || !is_page) return std::nullopt;
    const Sample& first = page.samples.front();
    const bool is_named =
        !first.input.empty() && (!first.input[0].name.empty() || first.input[0].text.starts_with("[\""));
    const bool has_colon = mentions(document.text(), {"Input:", "输入:", "输入："});
    return is_named || (page.has_heading && has_colon) ? std::optional(std::move(title)) : std::nullopt;
}

Problem read_leetcode_statement(Document& document, const Declared& declared) {
    Problem problem;
    const Surface surface = flatten_leetcode(document, problem.warnings);
    Page page = split_page(document.text());
    if (page.samples.empty()) throw document.error("the statement has no examples");
    problem.title = take_title(page.head);
    problem.description = story_text(page.head);
    problem.constraints = list_items(page.constraints);
    // Old statements list their constraints as notes.
    (problem.constraints.empty() ? problem.constraints : problem.notes) = list_items(page.notes);
    problem.may_lack_powers =
        !surface.keeps_scripts && !mentions(joined(problem.constraints, "\n"), {"10^", "2^"});
    try {
        fit_examples(document, page, declared, problem);
    } catch (const TextFault&) {
        throw;
    } catch (const Error& error) {
        throw document.error_at(page.samples[0].start, error.what());
    }
    warn_of_doubts(document, page, problem.warnings);
    read_promises(problem);
    read_answers(problem);
    settle_by_kind(problem);
    if (problem.examples[0].expected->type() != problem.signature.result())
        problem.warnings.push_back(
            document.note("the examples give only a length, so what the array holds is not checked"));
    return problem;
}

// Lines are left whole, for nothing would tell a wrapped one from a short paragraph.
std::vector<std::string> leetcode_statement_texts(const Problem& problem) {
    std::string text = (problem.title.empty() ? "" : problem.title + "\n\n") + problem.description + "\n";
    for (std::size_t i = 0; i < problem.examples.size(); ++i) {
        const Case& example = problem.examples[i];
        text += "\nExample " + std::to_string(i + 1) + ":\n\n" +
                leetcode_case_text(example, problem.signature, !problem.signature.is_design());
        if (!example.remark.empty()) text += "Explanation: " + example.remark + "\n";
    }
    for (const auto& [heading, items] :
         {std::pair("Constraints", &problem.constraints), std::pair("Notes", &problem.notes)})
        if (!items->empty()) text += "\n" + std::string(heading) + ":\n\n- " + joined(*items, "\n- ") + "\n";
    return {text};
}

}  // namespace

constexpr SiteReader leetcode_reader = {
    &leetcode,
    leetcode_title,
    read_leetcode_statement,
    read_leetcode_cases,
    [](const Case& one, const Signature& signature) { return leetcode_case_text(one, signature); },
    leetcode_statement_texts};

}  // namespace tckit
