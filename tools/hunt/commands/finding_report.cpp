#include "hunt/commands/finding_report.h"

#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "cli/options.h"
#include "report/details.h"
#include "report/problem_report.h"
#include "statement/case_file.h"

namespace tckit::commands {
namespace {

bool is_piped(const CommandLine& line) {
    return line.has("json") || line.has("show");
}

}  // namespace

void say_for(const CommandLine& line, const std::string& text) {
    is_piped(line) ? print_aside(text) : print(text);
}

Style style_for(const CommandLine& line) {
    return Style::of(is_piped(line) ? STDERR_FILENO : STDOUT_FILENO);
}

Finding FindingReport::shrunk(const Finding& found) const {
    say((hunt_.unchecked_for(found.input).empty() ? "" : "doubtful ") + name_of(found.result.verdict) +
        " on " + found.input.name +
        (hunt_.can_shrink() ? "; shrinking it\n" : "; a filter would allow it to be shrunk\n"));
    return hunt_.shrunk(found);
}

SavedCase FindingReport::save(const Finding& failure) const {
    std::string flags = "--seed " + std::to_string(hunt_.options().seed);
    for (const std::string& sentence : line_.texts("assume")) flags += " --assume " + shell_word(sentence);
    return save_failure(folder_, failure.input, name_of(failure.result.verdict), flags,
                        hunt_.unchecked_for(failure.input), mapped(failure.earlier, &Finding::input));
}

std::string FindingReport::show(const Finding& finding, const std::function<SavedCase()>& save) const {
    SavedCase saved;
    std::string trouble;
    try {
        saved = save();
    } catch (const Error& error) {
        trouble = error.what();
    }
    show_with(finding, saved);
    if (!trouble.empty()) complain("this input is not saved: " + trouble);
    return saved.path;
}

// An input that is not saved is shown in full.
void FindingReport::show_with(const Finding& finding, const SavedCase& saved) const {
    const std::string name = stem_of(saved.path);
    say("\n" + case_details(finding.input, finding.result, folder_.problem.signature,
                            {style(), saved.path.empty(), &trial_.source}));
    if (!saved.path.empty())
        say(detail_row("saved", saved.path, style()) +
            detail_row("rerun",
                       command_to_rerun(line_, {"check", folder_.word, "--case", name}) +
                           (trial_.limits.sanitized && !line_.has("debug") ? " --debug" : ""),
                       style()));
    say(text_to_paste(finding.input.args, saved));
    if (is_pass(finding.result.verdict)) return;
    say(growth_line(hunt_));
    if (finding.result.verdict == Verdict::UNSURE) say("\n" + checker_advice(folder_));
    say(failure_places(saved.path, saved.line, name.empty() ? finding.input.name : name, finding.result));
    if (const std::vector<std::string> doubts = hunt_.unchecked_for(finding.input); !doubts.empty())
        say(doubt_note(doubts) + ways_to_settle(line_, folder_, hunt_.options().seed));
}

// A long input would bury the report, and its file has the same lines.
std::string FindingReport::text_to_paste(const Arguments& args, const SavedCase& saved) const {
    constexpr std::size_t longest_shown = 2000;
    const Site& site = *folder_.problem.signature.site;
    if (!site.has_test_box) return "";
    const std::string text = input_text(args, site);
    const std::string purpose = "To paste into " + std::string(site.title) + "'s test box";
    if (text.size() <= longest_shown || saved.path.empty()) return purpose + ":\n" + printable(text);
    return purpose + ", take the " + counted(args.size(), "line") + " below `Input:` in " +
           printable_line(saved.path) + "\n";
}

}  // namespace tckit::commands
