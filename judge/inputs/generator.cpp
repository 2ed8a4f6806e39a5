// An input is built in the order in which its parts depend on each other: sizes, scalars, items.
// Each choice narrows what the rest may be. That does not foresee everything, so the result is
// validated, and a try that fails makes way for another.
#include "inputs/generator.h"

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "inputs/table.h"
#include "rules/input.h"

namespace tckit {
namespace rules {
namespace {

constexpr int most_drafts = 200;
constexpr int stubborn_drafts = 16;
constexpr std::int64_t steps_a_draft = 20'000'000;
constexpr std::int64_t steps_an_input = 2 * steps_a_draft;

bool decide_sizes_and_scalars(Draft& draft) {
    const Plan& plan = draft.plan;
    for (std::size_t step = 0; step < plan.sizes.size(); ++step) {
        const std::size_t slot = plan.sizes[(draft.ambition.first_size + step) % plan.sizes.size()];
        if (!draft.domain.decide(slot, draw_size(draft.random, draft.domain[slot], draft.ambition)))
            return false;
    }
    std::vector<std::size_t> numbers = plan.numbers;
    draft.random.shuffle(numbers);
    for (const std::size_t slot : numbers) {
        const Wide unit = plan.book.is_real(slot) ? parts_of_one : 1;
        if (!draft.domain.decide(slot, draw_scalar(draft.random, draft.domain[slot], unit, draft.ambition)))
            return false;
    }
    return true;
}

std::optional<Arguments> build(Draft draft) {
    const RuleBook& book = draft.plan.book;
    if (!decide_sizes_and_scalars(draft)) return std::nullopt;
    for (const Variable& variable : book.variables) draft.values.emplace_back(variable.type);
    for (const std::vector<std::size_t>& variables : draft.plan.tables) {
        if (!Table(draft, variables).fill()) return std::nullopt;
    }
    while (draft.values.size() > book.parameters) draft.values.pop_back();
    const auto broken = Input(book, draft.values).first_broken();
    if (!broken) return std::move(draft.values);
    draft.effort.culprit = *broken;
    return std::nullopt;
}

// Tries again as asked, then with a little less, then with any size at all.
Ambition after_failure(Ambition ambition, int failures, std::int64_t steps_left, Random& random) {
    if (steps_left <= steps_a_draft) return {.level = ambition.level / 2};
    if (ambition.is_largest && ambition.retreat < Ambition::full) {
        ambition.all_at_top =
            failures < stubborn_drafts / 4 || (failures > stubborn_drafts && random.one_in(2));
        if (failures > stubborn_drafts) ambition.retreat += Ambition::full / 64;
        return ambition;
    }
    if (failures <= 2 * stubborn_drafts) return ambition;
    return {.level = static_cast<int>(random.below(Ambition::full + 1)), .first_size = random.below(64)};
}

}  // namespace
}  // namespace rules

struct Generator::Search {
    Search(Constraints given, std::uint64_t seed);
    Arguments find(rules::Ambition ambition);
    [[noreturn]] void give_up(std::size_t sentence) const;

    Constraints constraints;
    rules::Plan plan;
    rules::Random random;
    rules::Effort effort{rules::steps_a_draft};
    std::optional<rules::Domain> opening;
    std::optional<Arguments> latest;
    std::size_t largest_made = 0;
};

Generator::Search::Search(Constraints given, std::uint64_t seed)
    : constraints(std::move(given)),
      plan(constraints.book()),
      random(seed),
      opening(opening_domain(plan, effort)) {
    if (!opening) give_up(effort.culprit);
}

Arguments Generator::Search::find(rules::Ambition ambition) {
    std::vector<std::size_t> blame(constraints.sentences().size() + 1);
    std::int64_t steps_left = rules::steps_an_input;
    for (int drafts = 0; opening && drafts < rules::most_drafts && steps_left > 0; ++drafts) {
        effort.steps_left = rules::steps_a_draft;
        if (auto args = rules::build({plan, random, effort, ambition, *opening, {}}))
            return *(latest = std::move(args));
        ++blame[effort.culprit];
        steps_left -= rules::steps_a_draft - effort.steps_left;
        ambition = rules::after_failure(ambition, drafts + 1, steps_left, random);
    }
    // Rules that are merely hard to hit must not end a long run.
    if (latest) return *latest;
    for (const Case& example : plan.book.examples) {
        if (constraints.allow(example.args)) return example.args;
    }
    give_up(static_cast<std::size_t>(std::max_element(blame.begin(), blame.end()) - blame.begin()));
}

void Generator::Search::give_up(std::size_t sentence) const {
    std::string message = "found no input that keeps all the constraints";
    if (sentence < constraints.sentences().size()) {
        message += "; this one is in the way: " + printable_line(constraints.sentences()[sentence].text);
    }
    throw Error(message);
}

Generator::Generator(const Constraints& constraints, std::uint64_t seed)
    : search_(std::make_unique<Search>(constraints, seed)) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Arguments Generator::next(double scale) {
    const int level = scale > 0 ? static_cast<int>(std::min(scale, 1.0) * rules::Ambition::full) : 0;
    return search_->find({.level = level, .first_size = search_->random.below(search_->plan.sizes.size())});
}

Arguments Generator::largest() {
    const std::size_t turn = search_->largest_made++;
    return search_->find({.is_largest = true, .all_at_top = turn == 0, .first_size = turn});
}

}  // namespace tckit
