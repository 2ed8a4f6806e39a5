// The moves that simplify numbers.
#include <algorithm>

#include "shrink/shrinker.h"

namespace tckit::rules {

// If only the size matters, one call shows it, before slow calls have used up the time.
void Shrinker::flatten_arrays() {
    Arguments candidate = best_;
    for (std::size_t at = 0; at < candidate.size(); ++at) {
        const Recipe& recipe = plan_.recipes[at];
        if (recipe.way != Recipe::Way::Number || !recipe.type.is_array) continue;
        const Wide goal = domain_[recipe.value].clamp(0);
        for (std::size_t item = 0; item < candidate[at].size(); ++item) set_number(candidate[at], item, goal);
    }
    if (is_legal(candidate)) offer(candidate);
}

void Shrinker::simplify_numbers(const Recipe& recipe) {
    const std::size_t at = recipe.variable;
    const Wide goal = domain_[recipe.value].clamp(0);
    if (best_[at].size() > 1) {
        draw_in(recipe);
        in_pieces([&] { return best_[at].size(); },
                  [&](std::size_t first, std::size_t last) {
                      Arguments candidate = best_;
                      for (std::size_t item = first; item < last; ++item)
                          set_number(candidate[at], item, goal);
                      return offer(candidate);
                  });
    }
    if (best_[at].size() > most_items_singly) return;
    for (std::size_t item = 0; item < best_[at].size(); ++item) simplify_number(recipe, item);
}

// All items at once, in ways that keep their order and what is equal.
void Shrinker::draw_in(const Recipe& recipe) {
    const std::size_t at = recipe.variable;
    const Wide goal = domain_[recipe.value].clamp(0);
    if (recipe.type.is_integer()) {
        Arguments ranked = best_;
        rank_from(goal, ranked[at].integers());
        offer(ranked);
    }
    const Arguments start = best_;
    const Wide unit = recipe.type.is_double() ? parts_of_one : 1;
    Wide farthest = 0;
    for (std::size_t item = 0; item < start[at].size(); ++item) {
        farthest = std::max({farthest, number_at(start[at], item) - goal, goal - number_at(start[at], item)});
    }
    lower(farthest / unit, 0, [&](Wide radius) {
        Arguments candidate = start;
        const Span span = {goal - radius * unit, goal + radius * unit};
        for (std::size_t item = 0; item < start[at].size(); ++item) {
            set_number(candidate[at], item, span.clamp(number_at(start[at], item)));
        }
        return candidate == best_ || offer(candidate);
    });
}

// If a failure needs x == y, or x + 1 == y, neither can move alone.
void Shrinker::shift_together(Wide number) {
    const Arguments start = best_;
    const Span neighbours = {number - 2, number + 2};
    const auto shifted = [&](Wide distance, std::size_t& moved) {
        Arguments candidate = start;
        for (Value& value : candidate) {
            for (std::size_t item = 0; value.type().is_integer() && item < value.size(); ++item) {
                if (!neighbours.contains(number_at(value, item))) continue;
                set_number(value, item, number_at(value, item) + distance);
                ++moved;
            }
        }
        return candidate;
    };
    std::size_t moved = 0;
    shifted(0, moved);
    if (moved < 2 || neighbours.contains(0)) return;
    lower(number, 0, [&](Wide lowered) { return offer(shifted(lowered - number, moved)); });
}

// A double moves in whole numbers, or failing that in the fewest decimals.
void Shrinker::simplify_number(const Recipe& recipe, std::size_t item) {
    const std::size_t at = recipe.variable;
    const auto works = [&](Wide number) {
        Arguments candidate = best_;
        set_number(candidate[at], item, number);
        return candidate == best_ ||
               offer(candidate, recipe.type.is_array ? std::nullopt : std::optional(at));
    };
    const Wide goal = domain_[recipe.value].clamp(0);
    if (works(goal)) return;
    if (recipe.type.is_integer()) shift_together(number_at(best_[at], item));
    Wide step = recipe.type.is_double() ? parts_of_one : 1;
    while (step > 1 && !works(number_at(best_[at], item) / step * step)) step /= 10;
    const Wide start = number_at(best_[at], item) / step;
    lower(start, goal / step, [&](Wide multiple) { return works(multiple * step); });
}

}  // namespace tckit::rules
