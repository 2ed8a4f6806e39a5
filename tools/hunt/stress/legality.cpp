#include "hunt/stress/legality.h"

#include <algorithm>

#include "base/error.h"
#include "hunt/habits/habits.h"
#include "hunt/rules/reach.h"
#include "hunt/stress/saved_case.h"

namespace tckit::stress {
namespace {

std::vector<Case> known_cases(const ProblemFolder& folder, const Constraints& understood) {
    std::vector<std::pair<std::size_t, const Case*>> by_bulk;
    std::string file;
    bool is_ours = false;
    for (const FiledCase& one : folder.cases) {
        if (one.file != file) is_ours = !one.is_example && is_saved_by_stress(one.file);
        file = one.file;
        if (!is_ours && understood.allow(one.args)) by_bulk.emplace_back(rules::bulk_of(one.args), &one);
    }
    std::sort(by_bulk.begin(), by_bulk.end());
    std::vector<Case> known;
    known.reserve(by_bulk.size());
    for (const auto& [bulk, one] : by_bulk) known.push_back(*one);
    return known;
}

}  // namespace

bool is_assumption(const Constraints& constraints, const std::string& sentence) {
    const auto& all = constraints.sentences();
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.text == sentence; });
    return found != all.end() && constraints.origin_of(static_cast<std::size_t>(found - all.begin())) ==
                                     Constraints::Origin::Assumption;
}

Legality::Legality(const ProblemFolder& folder, const Premises& premises)
    : understood(folder.problem, premises.assumptions),
      known(known_cases(folder, understood)),
      kept(understood) {
    if (folder.problem.constraints.empty()) unchecked.emplace_back("The statement lists no constraints.");
    for (std::size_t at = 0; at < understood.sentences().size(); ++at) {
        const Constraints::Sentence& sentence = understood.sentences()[at];
        if (sentence.understood) continue;
        if (understood.origin_of(at) == Constraints::Origin::Assumption)
            throw Error("--assume: \"" + sentence.text +
                        "\" is not understood. Try a formula, such as `n <= 8`, or a plain sentence, such as "
                        "`The elements of a will be distinct`; a filter can test anything");
        if (sentence.is_unchecked()) unchecked.push_back(sentence.text);
    }

    const bool has_filter = folder.filter.exists;
    const bool is_hard_to_please = folder.filter.stand_in != nullptr && !folder.generator.can_run();
    if ((!unchecked.empty() || is_hard_to_please) && !premises.loose && !known.empty() &&
        !folder.generator.exists) {
        leans_on_known = !has_filter && !unchecked.empty();
        std::vector<Arguments> inputs;
        inputs.reserve(known.size());
        for (const Case& one : known) inputs.push_back(one.args);
        const Constraints habits = habits::with_habits(folder.problem, understood, inputs);
        if (leans_on_known) {
            kept = habits;
        } else {
            likely = habits;
        }
    }
    if (has_filter) unchecked.clear();
}

}  // namespace tckit::stress
