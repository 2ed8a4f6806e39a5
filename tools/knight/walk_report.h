// A recorded walk in words and in JSON. Each result ends with a newline.
#pragma once

#include <string>

#include "knight/walk.h"

namespace knight {

// The board with each cell's step number, and below it the counts.
std::string numbered_board(const RecordedWalk& walk);

// One line a step: the candidates with their open neighbours, the winner, and why it won.
std::string explanation(const RecordedWalk& walk);

// {"path": [[row, column], ...]}, and if `explained`, also "candidates": a list for each square of the path.
std::string walk_json(const RecordedWalk& walk, bool explained);

}  // namespace knight
