// The one gate that the candidates of all moves pass, and the two searches that the moves share.
//
// A call of `still_fails` may take seconds, so searches halve, and a candidate that breaks a rule, is no
// lighter or was seen before costs no call.
#pragma once

#include <array>

#include "hunt/inputs/domain.h"
#include "hunt/inputs/seen.h"
#include "hunt/shrink/shrink.h"

namespace tckit::shrink {

using namespace inputs;

class Descent {
public:
    using Test = std::function<bool(const Arguments&)>;
    using Deadline = std::chrono::steady_clock::time_point;

    // Compared in order: items and characters; characters unlike their place's commonest; distance from zero.
    // It falls with every step, so shrinking ends.
    using Weight = std::array<Wide, 3>;

    Descent(const RuleBook& book, Arguments failing, const Test& still_fails, Deadline deadline);

    const Domain& domain() const { return domain_; }
    const Formats& formats() const { return domain_.book().formats; }
    const Input& best() const { return best_; }
    const Arguments& result() const { return result_; }
    Weight weight() const { return weight_; }
    bool is_late() const { return std::chrono::steady_clock::now() >= deadline_; }

    // Of the best input, until the next offer.
    std::vector<Node*> nodes(Place place) { return nodes_at(formats(), best_, place); }

    // Mends it if need be, but not at the place that is kept.
    bool make_legal(Input& candidate, std::optional<Place> kept = std::nullopt);

    // Whether the candidate, made legal, is now the best.
    bool offer(Input candidate, std::optional<Place> kept = std::nullopt);

    // Offers the best input with a change to the nodes at the place. A lone value is kept, and the rest gives
    // way.
    bool offer(Place place, const std::function<void(const std::vector<Node*>&)>& change);

    // Finds about the nearest value to `to` that works, given that `from` does.
    void lower(Wide from, Wide to, const std::function<bool(Wide)>& works) const;

    // Removes halves, then quarters and so on.
    void in_pieces(const std::function<std::size_t()>& size,
                   const std::function<bool(std::size_t, std::size_t)>& remove);

    // The first sweep through the moves is hasty, so that each has had a turn if the deadline comes early.
    bool is_hasty = true;

private:
    Weight weight_of(Input& input) const;
    bool is_too_small(const Input& candidate) const;

    Domain domain_;
    const Test& still_fails_;
    Deadline deadline_;
    Random random_{1};
    Arguments result_;
    Input best_;
    Weight weight_;
    Reach start_;
    std::size_t calls_ = 0;
    Seen tried_;
};

char commonest_in(const std::vector<Node*>& strings);

// Beyond this many items, one at a time costs more calls than the result is worth.
constexpr std::size_t most_items_singly = 16;

// The moves.
void try_miniatures(Descent& descent);
void shrink_sizes(Descent& descent);
void flatten_numbers(Descent& descent);
void shrink_numbers(Descent& descent, Place place);
void shrink_characters(Descent& descent, Place place);

}  // namespace tckit::shrink
