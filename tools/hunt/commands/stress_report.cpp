#include "hunt/commands/stress_report.h"

#include "base/escape.h"
#include "base/strings.h"
#include "languages/table.h"
#include "report/problem_report.h"

namespace tckit::commands {
namespace {

std::string dashed_lines(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += "  - " + printable_line(line) + "\n";
    return text;
}

// For code that the user might write.
const Language& helper_language(const ProblemPaths& paths) {
    const Language* own = language_of(paths.solution);
    return own != nullptr && own->writes_helpers ? *own : *all_languages()[0];
}

std::string hunt_purpose(const Hunt& hunt) {
    const ProblemPaths& paths = hunt.folder().paths;
    if (hunt.options().seeks_slowest) return "climbing towards the slowest input";
    if (hunt.judge().checks_alone()) return "judging by " + paths.checker();
    if (hunt.has_reference()) return "comparing with " + paths.reference();
    return "looking only for crashes and exceeded limits, as there is no " + paths.reference();
}

std::string comparisons(const Hunt& hunt) {
    const HuntTally& tally = hunt.tally();
    const bool is_checked = hunt.judge().checks_alone();
    if (hunt.options().seeks_slowest) return ", none compared";
    if (!is_checked && !hunt.has_reference()) return "";
    const std::string done = is_checked ? " checked" : " compared";
    if (tally.compared == tally.tried) return ", all" + done;
    return ", " + std::to_string(tally.compared) + done + " (the reference gave no answer to the rest)";
}

std::string how_it_ran_out(const Hunt& hunt) {
    if (!hunt.ran_out()) return "";
    if (!hunt.supply().gave_all())
        return "The hunt ended early, as it could find no input that it had not tried.\n";
    if (hunt.supply().legality().kept.assumed().empty())
        return "The search was exhaustive: that is every legal input.\n";
    return "The search was exhaustive within what was assumed: that is every such input.\n";
}

}  // namespace

std::string legality_note(const ProblemFolder& folder, const Supply& supply) {
    const Legality& legality = supply.legality();
    if (legality.unchecked.empty() || supply.has_generator()) return "";
    const std::string sentences = unenforced_sentences(legality.understood.sentences());
    std::string text =
        sentences.empty() ? "The statement lists no constraints, so an input may be illegal.\n"
                          : "These constraints are not understood, so an input may be illegal:\n" + sentences;
    if (!legality.kept.assumed().empty())
        text += "These habits of the known cases are assumed instead; --loose drops them:\n" +
                dashed_lines(legality.kept.assumed());
    const Signature& signature = folder.problem.signature;
    const Language& language = helper_language(folder.paths);
    const std::string extension(language.extensions[0]);
    return text + "To enforce the constraints, write one of these in " + printable_line(folder.paths.folder) +
           ":\n" + padded("  filter" + extension, 17) + language.declaration(filter_entry(signature)) + "\n" +
           padded("  generator" + extension, 17) + language.declaration(generator_entry(signature)) + "\n\n";
}

std::string hunt_heading(const Hunt& hunt, const Style& style) {
    const ProblemFolder& folder = hunt.folder();
    std::string heading = style.bold(folder.paths.class_name) + ": seed " +
                          std::to_string(hunt.options().seed) + ", " + printable_line(hunt_purpose(hunt)) +
                          "\n";
    if (!hunt.judge().has_checker() || hunt.judge().checks_alone() || hunt.has_reference()) return heading;
    const std::string checker = folder.paths.checker();
    return heading + printable_line(checker) +
           " is not used, since it needs an expected value. In this form it would judge every input:\n  " +
           language_of(checker)->declaration(checker_entry(folder.problem.signature, false)) + "\n";
}

std::string hunt_summary(const Hunt& hunt, const Style& style) {
    const HuntTally& tally = hunt.tally();
    const std::vector<std::string> gaps = hunt.gaps();
    return (gaps.empty() ? "" : "Not tried, or hardly:\n" + dashed_lines(gaps)) + how_it_ran_out(hunt) +
           style.bold(hunt.folder().paths.class_name) + ": " + style.good("no failure") + " in " +
           counted(tally.tried, "input") + comparisons(hunt) + ", in " + fixed_point(tally.seconds, 1) +
           " s; slowest " + time_text(tally.slowest ? tally.slowest->result.cpu_ms : 0) + ", largest " +
           megabytes_text(tally.largest_kb) + "\n";
}

}  // namespace tckit::commands
