// An input is built in three steps. Sizes and scalars are chosen, each narrowing the rest. The items are
// drafted within what is left. Then the rules that are still broken are mended. A try that fails makes way
// for another.
#include "hunt/inputs/generator.h"

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "hunt/inputs/worst.h"
#include "hunt/rules/edge_list.h"

namespace tckit::inputs {
namespace {

constexpr int most_drafts = 120;
constexpr int stubborn_drafts = 12;
constexpr int turns_after_cost = 40;
constexpr std::size_t most_bulk_copied = 10'000;  // to be repeated, of inputs that came easily
constexpr std::int64_t steps_an_input = 30'000'000;

// Whether the size, at its top, leaves little to another: N * M <= 10^5, or a bound on all lengths together.
bool has_rival(const Domain& domain, Slot slot) {
    Domain after = domain;
    after.decide_size(slot, domain[slot].high);
    for (Slot other = 0; other < domain.slots(); ++other) {
        if (other == slot || other == value_slot(place_of(other))) continue;
        const bool is_inner =
            place_of(other) != place_of(slot) && domain.format(place_of(slot)).holds(place_of(other));
        if (is_inner && domain.is_summed(other)) return true;
        if (falls_far_short(is_inner ? after.within_budget(other, after[slot].low) : after[other],
                            domain[other]))
            return true;
    }
    return false;
}

// Once each rival has had its turn at the top, they also share: a grid is not only a row or a column.
Wide wish_for_first(const Domain& domain, Slot slot, Random& random, const Ambition& ambition) {
    const bool may_share = ambition.worst || ambition.first_size >= domain.sizes().size();
    if (!ambition.is_largest || !may_share || !has_rival(domain, slot))
        return draw_size(random, domain[slot], ambition);
    const Wide top = domain[slot].high;
    const std::size_t way = ambition.worst && ambition.all_at_top ? 0 : random.below(3);
    return way == 0 ? root_of(top) : way == 1 ? top >> random.within({0, logarithm_of(top, 2)}) : top;
}

// A window or a word that is sought costs most at half the size of what it slides along.
bool decide_sizes_and_scalars(Domain& domain, Random& random, const Ambition& ambition) {
    const bool halves = ambition.worst && *ambition.worst / turns_a_round == 1;
    const std::vector<Slot>& sizes = domain.sizes();
    for (std::size_t step = 0; step < sizes.size(); ++step) {
        const Slot slot = sizes[(ambition.first_size + step) % sizes.size()];
        const Wide wish = step == 0 ? wish_for_first(domain, slot, random, ambition)
                          : halves  ? domain[slot].high / 2
                                    : draw_size(random, domain[slot], ambition);
        if (!domain.decide_size(slot, wish)) return false;
    }
    std::vector<Slot> scalars = domain.scalars();
    random.shuffle(scalars);
    return every_item(scalars, [&](Slot slot) {
        return domain.decide(slot, halves ? domain[slot].high / 2
                                          : draw_scalar(random, domain[slot], domain.unit(slot), ambition));
    });
}

bool are_settled(const RuleBook& book, const Arguments& args) {
    Reach reach(book.formats);
    reach.widen(args);
    std::vector<const Formula*> trees;
    const auto is_implied = [&](const Formula& claim) {
        return any_item(trees, [&](const Formula* held) { return follows_from(claim, *held); });
    };
    for (const Rule& rule : book.rules)
        if (!is_implied(rule.claim) && has_tree(rule.claim, args, reach)) trees.push_back(&rule.claim);
    return every_item(book.rules,
                      [&](const Rule& rule) { return reach.settles(rule.claim) || is_implied(rule.claim); });
}

// Tries again as asked, then with a little less, then with any size at all.
Ambition after_failure(Ambition ambition, int failures, bool is_costly, Random& random) {
    if (is_costly) return {.level = ambition.level / 2};
    if (failures > 1) ambition.worst.reset();
    if (ambition.is_largest && ambition.retreat < Ambition::full) {
        ambition.all_at_top = failures < stubborn_drafts / 4 || random.one_in(2);
        if (failures > stubborn_drafts) ambition.retreat += Ambition::full / 32;
        return ambition;
    }
    if (failures <= stubborn_drafts / 2) return ambition;
    return {.level = static_cast<int>(
                random.below(static_cast<std::size_t>(ambition.level) + Ambition::full / 4) % Ambition::full),
            .first_size = random.below(64)};
}

}  // namespace

Generator::Generator(Constraints constraints, std::uint64_t seed)
    : constraints_(std::move(constraints)),
      opening_(constraints_.book()),
      seed_(seed),
      random_(seed),
      obstacle_(opening_.obstacle()) {
    for (const Slot slot : opening_.sizes()) {
        if (obstacle_ == nullptr && opening_[slot].low > most_items)
            obstacle_ = opening_.objector(slot, {0, most_items});
    }
    if (obstacle_ != nullptr) give_up();
}

std::optional<Arguments> Generator::build(Mending& mending) {
    Domain domain = opening_;
    if ((held_ && !domain.decide(held_->slot, held_->value)) ||
        !decide_sizes_and_scalars(domain, random_, mending.ambition))
        return (obstacle_ = domain.obstacle()), std::nullopt;
    Drafter drafter(domain, random_, mending.ambition);
    std::optional<Arguments> plain = mending.ambition.worst ? std::nullopt : drafter.plain_arguments();
    if (plain && are_settled(domain.book(), *plain)) return plain;
    Input input = plain ? input_from(domain.book().formats, *plain) : drafter.whole_input();
    if (mending.ambition.worst) lay_worst(domain, random_, *mending.ambition.worst, input);
    obstacle_ = mend(domain, random_, input, mending);
    return obstacle_ == nullptr ? std::optional(arguments_from(domain.book().signature, input))
                                : std::nullopt;
}

// After a costly search, the next few ask only for what it came down to.
std::optional<Arguments> Generator::find(Ambition ambition) {
    if (modest_turns_ > 0 && !ambition.is_largest && ambition.level > affordable_level_) {
        --modest_turns_;
        ambition = {.level = affordable_level_, .first_size = ambition.first_size};
    }
    std::int64_t steps_left = steps_an_input;
    for (int drafts = 1; drafts <= most_drafts && steps_left > steps_an_input / 64; ++drafts) {
        Mending mending{.ambition = ambition, .steps_left = steps_left / 2};
        if (std::optional<Arguments> args = build(mending)) {
            if (!latest_ || drafts > 1 || bulk_of(*args) < most_bulk_copied) latest_ = args;
            return args;
        }
        steps_left -= steps_left / 2 - mending.steps_left;
        const bool is_costly = steps_left < steps_an_input * 3 / 4;
        ambition = after_failure(ambition, drafts, is_costly, random_);
        if (is_costly) affordable_level_ = ambition.level, modest_turns_ = turns_after_cost;
    }
    return std::nullopt;
}

// Rules that are merely hard to hit must not end a long run.
Arguments Generator::or_repeated(std::optional<Arguments> found) const {
    if (found) return std::move(*found);
    if (latest_) return *latest_;
    for (const Arguments& known : constraints_.book().known) {
        if (constraints_.allow(known)) return known;
    }
    give_up();
}

void Generator::give_up() const {
    std::string message = "found no input that keeps all the constraints";
    if (obstacle_ != nullptr && obstacle_->sentence < constraints_.sentences().size())
        message +=
            "; this one is in the way: " + printable_line(constraints_.sentences()[obstacle_->sentence].text);
    throw Error(message);
}

std::optional<Arguments> Generator::fresh(double scale) {
    const int level = scale > 0 ? static_cast<int>(std::min(scale, 1.0) * Ambition::full) : 0;
    return find({.level = level, .first_size = random_.below(64)});
}

Arguments Generator::largest() {
    const std::size_t turn = largest_made_++;
    return or_repeated(find({.is_largest = true, .all_at_top = turn == 0, .first_size = turn}));
}

std::optional<Arguments> Generator::in_shape(std::optional<std::size_t> turn, std::optional<Held> held) {
    const std::size_t round = turn.value_or(0) / turns_a_round;
    random_ = Random(Random(seed_ + turn.value_or(SIZE_MAX)).bits());
    held_ = held;
    std::optional<Arguments> args = find({.is_largest = true,
                                          .all_at_top = round == 0,
                                          .first_size = round > 1 ? random_.below(64) : 0,
                                          .worst = turn});
    held_.reset();
    return args;
}

std::vector<std::string> capped_sizes(const Constraints& constraints) {
    const Domain opening(constraints.book());
    Domain largest = opening;
    for (const Slot slot : opening.sizes()) largest.decide_size(slot, largest[slot].high);
    std::vector<std::string> found;
    for (const Format& param : constraints.book().formats) {
        Number count = 1;
        for (const Format* part = &param; part->kind == Format::Kind::Array || part->is_string();
             part = part->parts.data()) {
            const Slot slot = part->is_string() ? length_slot(part->place) : size_slot(part->place);
            const Wide most = largest.within_budget(slot, floor_of(count)).high;
            const bool is_stated = opening.by_rules(slot).high < unbounded / 1000 && !opening.is_summed(slot);
            const bool is_by_rules = most == largest[slot].high &&
                                     opening[slot].high == opening.by_rules(slot).high &&
                                     !largest.was_cut_short();
            if (is_stated && most < opening.by_rules(slot).high && !is_by_rules)
                found.push_back(param.name + " at " +
                                (part == &param ? "" : digits_of(floor_of(count)) + " times ") +
                                digits_of(most) + (part->is_string() ? " characters" : " elements"));
            count = count * most;
            if (part->is_string()) break;
        }
    }
    return found;
}

}  // namespace tckit::inputs
