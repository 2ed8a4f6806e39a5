// A path on its board as an SVG picture.
#pragma once

#include <string>

#include "knight/grid.h"
#include "knight/walk.h"

namespace knight {

// Beyond 500x500 there is little to see, and viewers crawl.
constexpr std::size_t max_drawing_cells = 250'000;

// No text of the user's goes into a drawing.
std::string draw_walk(const RecordedWalk& walk);
std::string draw_tour(const Tour& tour, bool closed);

}  // namespace knight
