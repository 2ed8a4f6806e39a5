// A doubtful case that stress saved may since have turned out to be legal, or illegal.
#include "base/error.h"
#include "base/escape.h"
#include "base/lists.h"
#include "cli/judging.h"
#include "report/terminal.h"
#include "verdict/filter.h"

namespace tckit {
namespace {

// Why each case is illegal, or "". A filter in need of mending is no reason to judge nothing.
std::vector<std::string> refusals_of(ProblemFolder& folder, const std::vector<std::size_t>& doubtful) {
    const ConstraintReading constraints = constraints_of(folder.problem);
    std::vector<std::string> refusals(folder.cases.size());
    for (const std::size_t index : doubtful) {
        const std::vector<Violation> broken = constraints.violations(folder.cases[index].args);
        if (!broken.empty()) refusals[index] = "it breaks \"" + broken[0].sentence + "\"";
    }
    try {
        Builder builder(BuildMode::Usual);
        Filter filter(builder, folder, 1);
        for (const std::size_t index : doubtful) {
            if (!refusals[index].empty()) continue;
            if (filter.allows(folder.cases[index], 0)) {
                std::erase_if(folder.cases[index].doubts, [&](const std::string& sentence) {
                    return folder.filter.exists || has_item(folder.problem.settled, sentence);
                });
            } else {
                refusals[index] = filter.code()->files()[0] + " refuses it";
            }
        }
    } catch (const Error& error) {
        warn(std::string("the doubtful cases are not filtered: ") + error.what());
    }
    return refusals;
}

}  // namespace

void settle_doubts(ProblemFolder& folder, bool skips_refused) {
    const std::vector<std::size_t> doubtful = doubtful_cases(folder);
    if (doubtful.empty()) return;
    const std::vector<std::string> refusals = refusals_of(folder, doubtful);
    for (std::size_t index = 0, skipped = 0; skips_refused && index < refusals.size(); ++index) {
        if (refusals[index].empty()) continue;
        const auto one = folder.cases.begin() + static_cast<std::ptrdiff_t>(index - skipped++);
        print_aside(printable_line(one->file + ":" + std::to_string(one->line) + ": note: " + one->name +
                                   " was doubtful, and is skipped: " + refusals[index]) +
                    "\n");
        folder.cases.erase(one);
    }
}

}  // namespace tckit
