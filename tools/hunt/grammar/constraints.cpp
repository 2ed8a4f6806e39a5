#include "hunt/grammar/constraints.h"

#include "hunt/grammar/explain.h"
#include "hunt/grammar/reading.h"
#include "hunt/rules/evaluator.h"

namespace tckit {

Constraints::Constraints(const Problem& problem) {
    grammar::Reading reading = grammar::read_constraints(problem);
    book_ = std::make_shared<const rules::RuleBook>(std::move(reading.book));
    for (std::size_t at = 0; at < problem.constraints.size(); ++at)
        sentences_.push_back(
            {problem.constraints[at], reading.outcomes[at].understood, reading.outcomes[at].refutation});
}

Constraints Constraints::with_book(rules::RuleBook book) const {
    Constraints other = *this;
    other.book_ = std::make_shared<const rules::RuleBook>(std::move(book));
    return other;
}

std::vector<std::string> Constraints::explained(std::size_t sentence) const {
    std::vector<std::string> lines;
    for (const rules::Rule& rule : book_->rules) {
        if (rule.sentence == sentence) lines.push_back(grammar::in_words(rule.claim, book_->formats));
    }
    return lines;
}

std::vector<Violation> Constraints::violations(const Arguments& args) const {
    const rules::Input input = rules::input_from(book_->formats, args);
    std::vector<Violation> found;
    std::size_t reported = sentences_.size();
    for (const auto& [claim, sentence] : book_->rules) {
        if (sentence == reported || sentence >= sentences_.size() ||
            rules::Evaluator(input).decide(claim) != false)
            continue;
        found.push_back({sentences_[sentence].text, grammar::fault_in_words(claim, input, book_->formats)});
        reported = sentence;
    }
    return found;
}

bool Constraints::allow(const Arguments& args) const {
    return book_->first_broken(rules::input_from(book_->formats, args)) == nullptr;
}

}  // namespace tckit
