#include "grammar/constraints.h"

#include "grammar/reading.h"
#include "rules/input.h"

namespace tckit {

Constraints::Constraints(const Problem& problem)
    : book_(std::make_shared<const rules::RuleBook>(rules::read_rules(problem))) {
    for (std::size_t at = 0; at < problem.constraints.size(); ++at) {
        sentences_.push_back(
            {problem.constraints[at], book_->meanings[at].understood, book_->refutations[at]});
    }
}

std::vector<Violation> Constraints::violations(const Arguments& args) const {
    const rules::Input input(*book_, args);
    std::vector<Violation> found;
    for (std::size_t at = 0; at < sentences_.size(); ++at) {
        if (const auto detail = input.fault(book_->meanings[at]))
            found.push_back({sentences_[at].text, *detail});
    }
    return found;
}

bool Constraints::allow(const Arguments& args) const {
    return !rules::Input(*book_, args).first_broken();
}

}  // namespace tckit
