#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "knight/grid.h"

namespace knight {

// The argument of KnightsTour: 8 rows of 8 cells, each '.' (free) or '*' (blocked) but for one 'K'.
using Board = std::vector<std::string>;

constexpr Size chessboard = {8, 8};

// Reads eight plain rows, a case file, or the statement. Of several cases, `wanted` picks one
// by its name or number. Throws tckit::Error for anything else, naming the file and line, and the row
// and column where there is one.
Board read_board(const std::string& name, std::string_view bytes, const std::string& wanted = "");

}  // namespace knight
