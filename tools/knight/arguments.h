// Sizes and squares as the user types them. Each function throws tckit::Error for what it cannot read.
#pragma once

#include <string_view>

#include "knight/grid.h"

namespace knight {

// "N" or "RxC", of at least one cell and at most max_tour_cells.
Size parse_size(std::string_view text);

// "R,C". The square may be off any board.
Square parse_start(std::string_view text);

// A row and a column from standard input, asked for only if that is a terminal.
Square ask_for_start(Size size);

}  // namespace knight
