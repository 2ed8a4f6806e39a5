#include "verdict/filter.h"

#include "base/lists.h"
#include "verdict/verdict.h"

namespace tckit {

Filter::Filter(Builder& builder, const ProblemFolder& folder, std::size_t workers)
    : code_(optional_helper(builder, folder.filter, filter_entry(folder.problem.signature), helper_limits({}),
                            workers)),
      is_books_(folder.filter.stand_in != nullptr) {}

bool Filter::allows(const Case& one, std::size_t worker) {
    if (!code_) return true;
    const Arguments answer =
        is_books_ ? code_->call(one.args, worker).results : code_->ask(one.args, worker, "on " + one.name);
    return !answer.empty() && answer[0].integers()[0] != 0;
}

std::vector<bool> Filter::allows_each(const std::vector<const Case*>& batch, std::size_t worker) {
    std::vector<bool> allowed;
    if (code_) {
        const auto inputs = mapped(batch, [](const Case* one) { return &one->args; });
        for (const Value& answer : code_->ask_all(inputs, worker))
            allowed.push_back(answer.integers()[0] != 0);
    }
    // The answers end before an input that it fails on. Asked alone, that one gives the Error.
    while (allowed.size() < batch.size()) allowed.push_back(allows(*batch[allowed.size()], worker));
    return allowed;
}

}  // namespace tckit
