// A statement's constraints, read into rules that can be enforced. See docs/constraints.md.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "hunt/grammar/reading.h"
#include "problem/constraint_reading.h"
#include "problem/problem.h"

namespace tckit::grammar {

// Cheap to copy, and safe to share between threads.
class Constraints {
public:
    // Never fails: a sentence that cannot be read in full is only marked so.
    // `assumptions` are further sentences, the user's own, which hold even if an example breaks them.
    explicit Constraints(const Problem& problem, const std::vector<std::string>& assumptions = {});

    // The same sentences with a book that has more rules, which are numbered after the sentences.
    Constraints with_book(rules::RuleBook book) const;

    enum class Origin : std::uint8_t { Constraint, Promise, Assumption };

    using Sentence = ConstraintSentence;

    // One for each of Problem::constraints, then of Problem::promises, then of the assumptions.
    const std::vector<Sentence>& sentences() const { return sentences_; }
    Origin origin_of(std::size_t sentence) const { return origins_[sentence]; }

    // Which words of a sentence that is not understood stood in the way, and why.
    const std::string& objection_to(std::size_t sentence) const { return outcomes_[sentence].objection; }

    // What a sentence says of the answer, and not of the input.
    const AnswerBounds& answer_bounds(std::size_t sentence) const { return outcomes_[sentence].answer; }

    // That an example breaks a sentence which stays in force, or that powers were restored.
    const std::vector<std::string>& warnings() const { return warnings_; }

    // Whether an example breaks a bound of the statement, so that there are legal inputs beyond the rules.
    bool is_too_narrow() const { return is_too_narrow_; }

    // As the judge shows them.
    ConstraintReading reading() const;

    // The rules that a sentence became, in plain words.
    std::vector<std::string> explained(std::size_t sentence) const;

    // Likewise the rules that come from no sentence: see habits/habits.h.
    std::vector<std::string> assumed() const { return explained(sentences_.size()); }

    // One for each sentence that is broken. The arguments must have the signature's types.
    std::vector<Violation> violations(const Arguments& args) const;

    // Whether they keep every rule, the assumed ones too.
    bool allow(const Arguments& args) const;

    // For the generator and the shrinker.
    const rules::RuleBook& book() const { return *book_; }

private:
    std::shared_ptr<const rules::RuleBook> book_;
    std::vector<Sentence> sentences_;
    std::vector<Outcome> outcomes_;
    std::vector<Origin> origins_;
    std::vector<std::string> warnings_;
    bool is_too_narrow_ = false;
};

}  // namespace tckit::grammar
