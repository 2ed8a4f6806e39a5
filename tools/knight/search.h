#pragma once

#include <functional>
#include <optional>

#include "knight/grid.h"

namespace knight {

constexpr std::size_t max_search_cells = 81;

// A path over every cell of a small board, from `start` to a square that `may_end` accepts.
// The search is exhaustive, so nothing returned means that there is no such path. Its worst case is
// exponential: it is for the fixed set of puzzles that the tour builder poses, all of them tested.
std::optional<Path> search_path(Size size, Square start, const std::function<bool(Square)>& may_end);

}  // namespace knight
