#include "hunt/commands/stress_report.h"

#include "base/escape.h"
#include "base/strings.h"
#include "languages/table.h"
#include "report/problem_report.h"

namespace tckit::commands {
namespace {

std::string hunt_purpose(const Hunt& hunt) {
    const ProblemFolder& folder = hunt.folder();
    if (hunt.seeks_slowest()) return "climbing towards the slowest input";
    if (hunt.judge().checks_alone())
        return "judging by " + (hunt.judge().has_checker() ? folder.checker.name() : "what each input shows");
    if (hunt.has_reference()) return "comparing with " + folder.reference.path;
    return "looking only for crashes and exceeded limits, as there is no " + folder.reference.path;
}

std::string comparisons(const Hunt& hunt) {
    const HuntTally& tally = hunt.tally();
    const bool is_checked = hunt.judge().checks_alone();
    if (hunt.seeks_slowest()) return ", none compared";
    if (!is_checked && !hunt.has_reference()) return "";
    const std::string done = is_checked ? " checked" : " compared";
    if (tally.compared == tally.tried) return ", all" + done;
    return ", " + std::to_string(tally.compared) + done + " (the reference gave no answer to the rest)";
}

std::string how_it_ran_out(const Hunt& hunt) {
    if (!hunt.ran_out()) return "";
    if (!hunt.was_exhaustive())
        return "The hunt ended early, as it could find no input that it had not tried.\n";
    if (hunt.options().premises.assumptions.empty())
        return "The search was exhaustive: that is every legal input.\n";
    return "The search was exhaustive within what you assumed: that is every such input.\n";
}

}  // namespace

std::string hunt_heading(const Hunt& hunt, const Style& style) {
    return style.bold(hunt.folder().paths.name) + ": seed " + std::to_string(hunt.options().seed) + ", " +
           printable_line(hunt_purpose(hunt)) + book_note(hunt.folder().problem) + "\n";
}

std::string unused_checker_note(const Hunt& hunt) {
    if (!hunt.folder().checker || hunt.judge().checks_alone() || hunt.has_reference()) return "";
    const std::string checker = hunt.folder().checker.path;
    return printable_line(checker) + " is not used, as it needs an expected value; this would not: " +
           language_of(checker)->declaration(checker_entry(hunt.folder().problem.signature, false)) + "\n";
}

std::string growth_line(const Hunt& hunt) {
    return hunt.growth() ? growth_text(*hunt.growth()) + "\n" : "";
}

std::string hunt_summary(const Hunt& hunt, const Style& style) {
    const HuntTally& tally = hunt.tally();
    std::vector<std::string> gaps = hunt.gaps();
    if (const std::string habits = habits_phrase(hunt.supply().legality()); !habits.empty())
        gaps.push_back("inputs outside " + habits);
    return (gaps.empty() ? "" : "Not tried, or hardly:\n" + dashed_lines(gaps)) + how_it_ran_out(hunt) +
           growth_line(hunt) + style.bold(hunt.folder().paths.name) + ": " + style.good("no failure") +
           " in " + counted(tally.tried, "input") + comparisons(hunt) + ", in " +
           fixed_point(tally.seconds, 1) + " s; slowest " +
           time_text(tally.slowest ? tally.slowest->result.cpu_ms : 0) + ", largest " +
           megabytes_text(tally.largest_kb) + "\n";
}

}  // namespace tckit::commands
