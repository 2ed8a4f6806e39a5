// The moves of shrinking, and the one gate that all their candidates pass.
//
// A call of `still_fails` may take seconds, so the moves that can gain most come first, searches
// halve, and a candidate that breaks a rule or was seen before costs no call.
#pragma once

#include <array>
#include <map>

#include "shrink/axis.h"
#include "shrink/mend.h"
#include "shrink/shrink.h"

namespace tckit::rules {

class Shrinker {
public:
    using Test = std::function<bool(const Arguments&)>;
    using Deadline = std::chrono::steady_clock::time_point;

    Shrinker(const Constraints& constraints, Arguments failing, const Test& still_fails, Deadline deadline);

    Arguments run();

private:
    // Compared in order: items and characters; characters unlike their variable's commonest;
    // distance from zero. It falls with every step, so shrinking ends.
    using Weight = std::array<Wide, 3>;
    Weight weight_of(const Arguments& args) const;

    // shrink.cpp
    bool is_late() const { return std::chrono::steady_clock::now() >= deadline_; }
    bool is_legal(const Arguments& candidate) const;
    bool make_legal(Arguments& candidate, std::optional<std::size_t> kept = std::nullopt);
    bool offer(Arguments candidate, std::optional<std::size_t> kept = std::nullopt);
    void lower(Wide from, Wide to, const std::function<bool(Wide)>& works);
    void in_pieces(const std::function<std::size_t()>& size,
                   const std::function<bool(std::size_t, std::size_t)>& remove);
    void shorten(const Axis& axis, const Arguments& start);
    void thin_out(const Axis& axis);
    void shorten_at_extremes(const Axis& axis);

    // shrink_numbers.cpp
    void flatten_arrays();
    void simplify_numbers(const Recipe& recipe);
    void simplify_number(const Recipe& recipe, std::size_t item);
    void draw_in(const Recipe& recipe);
    void shift_together(Wide number);

    // shrink_text.cpp
    void shorten_strings(const Recipe& recipe);
    void simplify_words(const Recipe& recipe, std::size_t item);
    void simplify_word(std::size_t at, std::size_t item, std::size_t start);
    void blank_characters(const Recipe& recipe);
    void rename_characters(const Recipe& recipe);

    // Beyond this many items, one at a time costs more calls than the result is worth.
    static constexpr std::size_t most_items_singly = 16;

    const Constraints& constraints_;
    const Test& still_fails_;
    Deadline deadline_;
    Plan plan_;
    Effort effort_;
    Domain domain_;  // as the generator starts with it
    Arguments best_;
    Weight weight_;
    int sweep_ = 0;  // through all the moves
    std::size_t calls_ = 0;
    std::map<std::string, std::size_t> tried_;
};

}  // namespace tckit::rules
