#include "report/details.h"

#include "base/escape.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "report/values.h"
#include "verdict/compare.h"

namespace tckit {
namespace {

constexpr std::size_t label_width = 10;

// A label too long for its column stands above the lines.
std::string labelled(std::string_view label, const ShownLines& lines, const Style& style) {
    std::string text;
    if (label.size() >= label_width) text = "  " + style.dim(std::exchange(label, "")) + "\n";
    for (const std::string& line : lines) {
        text += "  " + style.dim(label) + std::string(label_width - label.size(), ' ') + line + "\n";
        label = "";
    }
    return text;
}

ShownLines output_lines(const CaseResult& result, const DetailOptions& options) {
    constexpr std::size_t max_lines = 16;
    constexpr std::size_t max_line_bytes = 200;
    const auto readable = result.received ? nullptr : options.source->language->readable_output;
    const std::string output =
        readable != nullptr ? readable(result.output, options.source->files, options.in_full) : result.output;
    ShownLines lines;
    for (std::string_view rest = output; !rest.empty();) {
        const std::string_view line = scan::take_line(rest);
        const bool is_last_word = rest.empty() && !result.received;
        lines.push_back(printable(without_middle(line, options.in_full ? line.size()
                                                       : is_last_word  ? max_message_bytes
                                                                       : max_line_bytes)));
    }
    return options.in_full ? lines : first_and_last(std::move(lines), max_lines);
}

// Long values that look alike once they are cut are shown where they first differ, whatever the verdict rests
// on.
std::vector<std::size_t> place_to_show(const Value& expected, const CaseResult& result, const Site& site) {
    const Value& received = result.received.value();
    if (!result.path.empty() || is_pass(result.verdict) || expected.type() != received.type() ||
        shown(expected, false, site) != shown(received, false, site))
        return result.path;
    return difference_between(expected, received, {}).value_or(Difference()).path;
}

std::string compared_values(const Case& one, const CaseResult& result, const Site& site,
                            const DetailOptions& options) {
    std::string text;
    if (one.expected && result.received) {
        if (const std::vector<std::size_t> path = place_to_show(*one.expected, result, site); !path.empty())
            for (const std::string& line :
                 side_by_side(*one.expected, *result.received, path, site, options.style))
                text += "  " + line + "\n";
    }
    if (!text.empty() && !(options.in_full && contains(text, "…"))) return text;
    if (one.expected)
        text += labelled("expected", shown(*one.expected, options.in_full, site), options.style);
    if (result.received)
        text += labelled("received", shown(*result.received, options.in_full, site), options.style);
    return text;
}

}  // namespace

bool starts_with_place(std::string_view text) {
    const std::string_view start = text.substr(0, text.find(": "));
    const std::size_t colon = start.find_last_not_of("0123456789");
    return start.size() < text.size() && scan::at(start, colon) == ':' && colon + 1 < start.size();
}

std::string case_details(const Case& one, const CaseResult& result, const Signature& signature,
                         const DetailOptions& options) {
    const Style& style = options.style;
    const Site& site = *signature.site;
    std::string text =
        style.bold(printable_line(one.name)) + ": " + style.as(result.verdict, name_of(result.verdict));
    text += (result.cause.empty() ? "" : ", " + printable_line(result.cause)) + "\n";
    for (std::size_t i = 0; i < one.args.size(); ++i)
        text += labelled(signature.params[i].name, shown(one.args[i], options.in_full, site), style);

    text += compared_values(one, result, site, options);
    text += labelled("output", output_lines(result, options), style);
    return result.hint.empty() ? text : text + detail_row("hint", result.hint, style);
}

std::string detail_row(std::string_view label, const std::string& text, const Style& style) {
    return labelled(label, {printable_line(text)}, style);
}

std::string failure_places(const std::string& file, std::size_t line, const std::string& case_name,
                           const CaseResult& result) {
    const std::string what = ": " + case_name + ": " + name_of(result.verdict);
    const std::string cause = result.cause.empty() ? "" : ", " + without_middle(result.cause, 200);
    const bool hint_has_place = result.place.empty() && starts_with_place(result.hint);
    return (hint_has_place ? printable_line(result.hint) + "\n" : "") +
           (result.place.empty() ? "" : printable_line(result.place + what + cause) + "\n") +
           (file.empty() ? "" : printable_line(file + ":" + std::to_string(line) + what) + "\n");
}

std::string doubt_text(Doubt doubt) {
    constexpr const char* texts[] = {
        "", "several answers are right, so it needs a checker",
        "the answers are random, so it needs a checker", "the order may be free, so it needs a checker",
        "the case is doubtful, so it needs a filter, or its `# unchecked` lines deleted"};
    return texts[static_cast<std::size_t>(doubt)];
}

std::string checker_advice(const ProblemFolder& folder) {
    const std::string& checker = folder.checker.path;
    const Language& language = language_for(checker);
    const std::string cause = folder.problem.random_results ? "The answers are random"
                              : folder.problem.several_answers
                                  ? "The statement seems to accept several answers"
                                  : "The statement leaves the order open";
    return cause + ", so this one may be right too. To decide, write\n" + printable_line(checker) +
           "; `tckit new --checker " + printable_line(shell_word(folder.word)) +
           "` starts it. It returns \"\" or a reason to refuse:\n  " +
           language.declaration(checker_entry(folder.problem.signature)) + "\n";
}

}  // namespace tckit
