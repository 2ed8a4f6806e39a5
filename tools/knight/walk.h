// The greedy walk of solution/KnightsTour.cpp, recorded step by step.
#pragma once

#include <vector>

#include "knight/board.h"
#include "knight/grid.h"

namespace knight {

struct Candidate {
    Square square;
    int open_neighbours = 0;
};

struct RecordedWalk {
    Path path;
    std::vector<std::vector<Candidate>> candidates;  // from each square of the path, by row then column
    std::vector<Square> blocked;
};

// The solution itself makes every choice: the rule is not written a second time here.
RecordedWalk record_walk(const Board& board);

}  // namespace knight
