// A tree that is a parameter's rows, made and checked as Values, with no Node or Figure for each edge.
#pragma once

#include "hunt/rules/reach.h"
#include "hunt/rules/shape.h"

namespace tckit::rules {

// In any of several styles and orders. Further edges are kept, and there must be a label.
void lay_tree(std::vector<Point>& edges, Span labels, Random& random);

// Of the parameter whose first two columns the claim says are a tree, if it says that.
std::optional<Place> edge_list_in(const Formula& claim);

// Whether those of the arguments are that tree. The reach is of these arguments alone.
bool has_tree(const Formula& claim, const Arguments& args, const Reach& reach);

// That no edge is a loop or is repeated follows from the `tree_claim`, as does that claim itself.
bool follows_from(const Formula& claim, const Formula& tree_claim);

}  // namespace tckit::rules
