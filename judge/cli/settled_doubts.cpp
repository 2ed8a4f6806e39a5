// A doubtful case that stress saved may since have turned out to be illegal.
#include "base/error.h"
#include "base/escape.h"
#include "cli/judging.h"
#include "report/terminal.h"
#include "verdict/filter.h"

namespace tckit {
namespace {

// Why each of these cases is illegal, or "". A filter in need of mending is no reason to judge nothing.
std::vector<std::string> refusals_of(const ProblemFolder& folder, const std::vector<std::size_t>& cases) {
    const ConstraintReading constraints = constraints_of(folder.problem);
    std::vector<std::string> refusals;
    for (const std::size_t index : cases) {
        const std::vector<Violation> broken = constraints.violations(folder.cases[index].args);
        refusals.push_back(broken.empty() ? "" : "it breaks \"" + broken[0].sentence + "\"");
    }
    if (!folder.filter.exists) return refusals;
    try {
        Builder builder(BuildMode::Usual);
        Filter filter(builder, folder, 1);
        for (std::size_t at = 0; at < cases.size(); ++at)
            if (refusals[at].empty() && !filter.allows(folder.cases[cases[at]], 0))
                refusals[at] = folder.filter.path + " refuses it";
    } catch (const Error& error) {
        warn(std::string("the doubtful cases are not filtered: ") + error.what());
    }
    return refusals;
}

}  // namespace

void skip_refused_doubts(ProblemFolder& folder) {
    const std::vector<std::size_t> doubtful = doubtful_cases(folder);
    if (doubtful.empty()) return;
    const std::vector<std::string> refusals = refusals_of(folder, doubtful);
    for (std::size_t at = 0, skipped = 0; at < doubtful.size(); ++at) {
        if (refusals[at].empty()) continue;
        const auto one = folder.cases.begin() + static_cast<std::ptrdiff_t>(doubtful[at] - skipped++);
        print_aside(printable_line(one->file + ":" + std::to_string(one->line) + ": note: " + one->name +
                                   " was doubtful, and is skipped: " + refusals[at]) +
                    "\n");
        folder.cases.erase(one);
    }
}

}  // namespace tckit
