// A path on its board as an SVG picture.
#pragma once

#include <string>

#include "knight/grid.h"
#include "knight/walk.h"

namespace knight {

// Beyond 500x500 there is little to see, and viewers crawl.
constexpr std::size_t max_drawing_cells = 250'000;

// Renderers refuse a picture of more than 32,767 pixels a side, and a cell takes at least 6.
constexpr int max_drawing_side = 5000;

// Throws tckit::Error if a board is over either limit.
void require_drawable(Size size);

// No text of the user's goes into a drawing.
std::string draw_walk(const RecordedWalk& walk);
std::string draw_tour(const Tour& tour, bool closed);

}  // namespace knight
