#include "hunt/stress/legality.h"

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "hunt/grammar/advice.h"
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

std::string refusal(const Constraints& constraints, std::size_t at) {
    const std::string& text = constraints.sentences()[at].text;
    const std::string& objection = constraints.objection_to(at);
    std::vector<std::string> names;
    for (const rules::Format& format : constraints.book().formats) names.push_back(format.name);
    std::string message = "--assume: \"" + printable_line(text) + "\" is not understood" +
                          (objection.empty() ? "" : ": " + printable_line(objection)) + "\nThe input has " +
                          joined(names, ", ") +
                          ". With those names, try a formula or a wording like these:\n";
    std::vector<std::string> wordings = grammar::nearest_wordings(text);
    if (wordings.empty()) wordings = {"n <= 8", "The elements of A are distinct"};
    for (const std::string& wording : wordings) message += "  " + wording + "\n";
    return message + "A filter can test anything: see `new --filter`";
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
        if (understood.origin_of(at) == Constraints::Origin::Assumption) throw Error(refusal(understood, at));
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

bool Legality::promises_fit() const {
    for (std::size_t at = 0; at < understood.sentences().size(); ++at)
        if (understood.answer_bounds(at).numbers) return true;
    return false;
}

bool Legality::allows_answer(const Value& answer) const {
    for (std::size_t at = 0; at < understood.sentences().size(); ++at)
        if (!understood.answer_bounds(at).allow(answer)) return false;
    return true;
}

std::vector<std::string> Legality::doubts_about(const Case& one, bool may_wrap) const {
    // One wrapped 32-bit number in 128 is as small as this.
    const grammar::AnswerBounds modest = {rules::Span{-(1 << 24), 1 << 24}, std::nullopt};
    const bool is_shown_to_fit =
        one.expected && (!may_wrap || modest.allow(*one.expected)) && allows_answer(*one.expected);
    std::vector<std::string> doubts = unchecked;
    for (std::size_t at = 0; at < understood.sentences().size() && !is_shown_to_fit; ++at)
        if (understood.answer_bounds(at) && !understood.sentences()[at].is_settled)
            doubts.push_back(understood.sentences()[at].text);
    return doubts;
}

}  // namespace tckit::stress
