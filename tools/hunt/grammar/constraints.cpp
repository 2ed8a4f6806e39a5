#include "hunt/grammar/constraints.h"

#include "base/lists.h"
#include "hunt/grammar/explain.h"
#include "hunt/grammar/powers.h"
#include "hunt/rules/evaluator.h"
#include "hunt/rules/reach.h"

namespace tckit::grammar {

Constraints::Constraints(const Problem& problem, const std::vector<std::string>& assumptions) {
    Reading reading = read_sentences(problem, assumptions);
    book_ = std::make_shared<const rules::RuleBook>(std::move(reading.book));
    outcomes_ = std::move(reading.outcomes);
    if (!reading.note.empty()) warnings_.push_back(reading.note);
    const std::vector<std::string> texts = all_sentences(problem, assumptions);
    for (std::size_t at = 0; at < texts.size(); ++at) {
        const bool understood = outcomes_[at].understood;
        const std::string& refutation = outcomes_[at].refutation;
        const Origin origin = at < problem.constraints.size()          ? Origin::Constraint
                              : at < texts.size() - assumptions.size() ? Origin::Promise
                                                                       : Origin::Assumption;
        sentences_.push_back({texts[at], understood, understood ? "" : refutation});
        sentences_.back().is_settled = has_item(problem.settled, texts[at]);
        origins_.push_back(origin);
        if (!understood || refutation.empty()) continue;
        std::string warning = "an example breaks \"" + texts[at] + "\": " + refutation;
        if (origin != Origin::Assumption) {
            is_too_narrow_ = true;
            const std::string powers = restore_powers(texts[at], problem.signature).power;
            if (!powers.empty() && !problem.may_lack_powers)
                warning += "; if the text has lost its superscripts, the bound may be " + powers;
        }
        warnings_.push_back(std::move(warning));
    }
}

ConstraintReading Constraints::reading() const {
    ConstraintReading reading = {
        {}, {}, warnings_, [all = *this](const Arguments& args) { return all.violations(args); }};
    for (std::size_t at = 0; at < sentences_.size(); ++at) {
        auto& list = origins_[at] == Origin::Promise ? reading.promises : reading.constraints;
        list.emplace_back(sentences_[at]).rules = explained(at);
    }
    return reading;
}

Constraints Constraints::with_book(rules::RuleBook book) const {
    Constraints other = *this;
    other.book_ = std::make_shared<const rules::RuleBook>(std::move(book));
    return other;
}

std::vector<std::string> Constraints::explained(std::size_t sentence) const {
    std::vector<std::string> lines;
    if (sentence < outcomes_.size() && answer_bounds(sentence))
        lines.push_back(answer_bounds(sentence).in_words());
    for (const rules::Rule& rule : book_->rules) {
        if (rule.sentence == sentence) lines.push_back(in_words(rule.claim, book_->formats));
    }
    return lines;
}

std::vector<Violation> Constraints::violations(const Arguments& args) const {
    rules::Reach reach(book_->formats);
    reach.widen(args);
    if (every_item(book_->rules, [&](const rules::Rule& rule) { return reach.settles(rule.claim); }))
        return {};
    const rules::Input input = rules::input_from(book_->formats, args);
    std::vector<Violation> found;
    std::size_t reported = sentences_.size();
    for (const auto& [claim, sentence] : book_->rules) {
        if (sentence == reported || sentence >= sentences_.size() || reach.settles(claim) ||
            rules::Evaluator(input).decide(claim) != false)
            continue;
        found.push_back({sentences_[sentence].text, fault_in_words(claim, input, book_->formats)});
        reported = sentence;
    }
    return found;
}

bool Constraints::allow(const Arguments& args) const {
    return book_->first_broken(rules::input_from(book_->formats, args)) == nullptr;
}

}  // namespace tckit::grammar
