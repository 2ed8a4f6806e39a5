// A statement's constraints, read into rules that can be enforced. See docs/constraints.md.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "problem/constraint_reading.h"
#include "problem/problem.h"

namespace tckit {

namespace rules {
struct RuleBook;
}

// Cheap to copy, and safe to share between threads.
class Constraints {
public:
    // Never fails: a sentence that cannot be read in full is only marked so.
    explicit Constraints(const Problem& problem);

    // The same sentences with a book that has more rules, which are numbered after the sentences.
    Constraints with_book(rules::RuleBook book) const;

    using Sentence = ConstraintSentence;

    // One for each of Problem::constraints.
    const std::vector<Sentence>& sentences() const { return sentences_; }

    // The rules that a sentence became, in plain words.
    std::vector<std::string> explained(std::size_t sentence) const;

    // Likewise the rules that come from no sentence: see inputs/habits.h.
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
};

}  // namespace tckit
