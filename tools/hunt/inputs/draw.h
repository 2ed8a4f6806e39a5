// Which numbers and strings to wish for: those that tend to break programs. The rules have the last word.
#pragma once

#include <vector>

#include "hunt/rules/format.h"
#include "hunt/rules/random.h"

namespace tckit::inputs {

using namespace rules;

// How large an input is meant to be.
struct Ambition {
    static constexpr int full = 1024;

    int level = full;                       // from 0
    bool is_largest = false;                // every size at its top
    bool all_at_top = false;                // and every scalar too
    int retreat = 0;                        // how far below its top a largest size may stay, out of `full`
    std::size_t first_size = 0;             // sizes may compete, as in N * M <= 1000, so they take turns
    std::optional<std::size_t> worst = {};  // the turn, of those in worst.h
};

Wide draw_size(Random& random, Span span, const Ambition& ambition);
std::vector<Wide> draw_sizes(Random& random, Span span, std::size_t count, const Ambition& ambition);

// `unit` is 1, or for doubles the parts of one.
Wide draw_scalar(Random& random, Span span, Wide unit, const Ambition& ambition);

struct ItemsWanted {
    Span span;
    Wide unit;
    std::size_t count;
    bool distinct;
};
std::vector<Wide> draw_items(Random& random, const ItemsWanted& wanted, const Ambition& ambition);
void sort_items(std::vector<Wide>& items);

// For the nodes of a binary tree, from left to right: see rules/binary_tree.h.
void draw_depths(Random& random, std::vector<Node>& nodes);

// Strings of these lengths, in one style.
std::vector<std::string> paint(Random& random, const CharSet& alphabet, const std::vector<Wide>& lengths);

}  // namespace tckit::inputs
