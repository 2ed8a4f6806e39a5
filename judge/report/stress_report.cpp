#include "report/stress_report.h"

#include "base/escape.h"
#include "base/strings.h"
#include "languages/table.h"
#include "report/problem_report.h"

namespace tckit {

std::string legality_note(const ProblemFolder& folder, const Inputs& inputs) {
    if (inputs.has_filter() || inputs.has_generator()) return "";
    const std::string sentences = unenforced_sentences(inputs.constraints());
    if (sentences.empty() && !folder.problem.constraints.empty()) return "";
    const Signature& signature = folder.problem.signature;
    const Language& language = *all_languages()[0];
    const std::string extension(language.extensions[0]);
    return (sentences.empty()
                ? "The statement lists no constraints, so an input may be illegal.\n"
                : "These constraints are not understood, so an input may be illegal:\n" + sentences) +
           "To enforce them, write one of these in " + printable_line(folder.paths.folder) + ":\n  filter" +
           extension + "     " + language.declaration(filter_entry(signature)) + "\n  generator" + extension +
           "  " + language.declaration(generator_entry(signature)) + "\n\n";
}

std::string hunt_heading(const ProblemPaths& paths, std::uint64_t seed, bool has_reference,
                         const Style& style) {
    const std::string reference = printable_line(paths.reference());
    return style.bold(paths.class_name) + ": seed " + std::to_string(seed) + ", " +
           (has_reference ? "comparing with " + reference
                          : "looking only for crashes and exceeded limits, as there is no " + reference) +
           "\n";
}

std::string hunt_summary(const ProblemPaths& paths, const HuntTally& tally, bool has_reference,
                         const Style& style) {
    std::string compared =
        tally.compared == tally.tried
            ? ", all compared"
            : ", " + std::to_string(tally.compared) + " compared (the reference gave no answer to the rest)";
    return style.bold(paths.class_name) + ": " + style.good("no failure") + " in " +
           counted(tally.tried, "input") + (has_reference ? compared : "") + ", in " +
           fixed_point(tally.seconds, 1) + " s; slowest " + time_text(tally.slowest_ms) + ", largest " +
           megabytes_text(tally.largest_kb) + "\n";
}

}  // namespace tckit
