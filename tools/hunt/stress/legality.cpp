#include "hunt/stress/legality.h"

#include <algorithm>

#include "hunt/habits/habits.h"
#include "hunt/inputs/envelope.h"
#include "hunt/stress/saved_case.h"

namespace tckit::stress {
namespace {

std::vector<Case> known_cases(const ProblemFolder& folder, const grammar::Constraints& understood) {
    std::vector<std::pair<std::size_t, const Case*>> by_bulk;
    std::string file;
    bool is_ours = false;
    for (const FiledCase& one : folder.cases) {
        if (one.file != file) is_ours = !one.is_example && is_saved_by_stress(one.file);
        file = one.file;
        if (!is_ours && understood.allow(one.args)) by_bulk.emplace_back(inputs::bulk_of(one.args), &one);
    }
    std::sort(by_bulk.begin(), by_bulk.end());
    std::vector<Case> known;
    known.reserve(by_bulk.size());
    for (const auto& [bulk, one] : by_bulk) known.push_back(*one);
    return known;
}

}  // namespace

Legality::Legality(const ProblemFolder& folder, bool loose)
    : understood(folder.problem), known(known_cases(folder, understood)), kept(understood) {
    for (const grammar::Constraints::Sentence& sentence : understood.sentences())
        if (!sentence.understood) unchecked.push_back(sentence.text);
    if (understood.sentences().empty()) unchecked.emplace_back("The statement lists no constraints.");

    const bool has_filter = path_exists(folder.paths.filter());
    if (!unchecked.empty() && !loose && !known.empty() && !path_exists(folder.paths.generator())) {
        leans_on_known = !has_filter;
        std::vector<Arguments> inputs;
        inputs.reserve(known.size());
        for (const Case& one : known) inputs.push_back(one.args);
        const grammar::Constraints habits = habits::with_habits(folder.problem, understood, inputs);
        if (has_filter) {
            likely = habits;
        } else {
            kept = habits;
        }
    }
    if (has_filter) unchecked.clear();
}

}  // namespace tckit::stress
