#include "knight/walk.h"

#include "solution/KnightsTour.cpp"  // NOLINT(bugprone-suspicious-include): a solution has no header

namespace knight {
namespace {

Square square_of(Cell cell) {
    return {cell / chessboard.columns, cell % chessboard.columns};
}

std::vector<Candidate> candidates_of(const Walk& walk) {
    std::vector<Candidate> candidates;
    for (Cells rest = walk.candidates(); rest != 0; rest &= rest - 1)
        candidates.push_back({square_of(lowest(rest)), walk.open_neighbours(lowest(rest))});
    return candidates;
}

}  // namespace

RecordedWalk record_walk(const Board& board) {
    RecordedWalk record;
    Walk walk(board);
    for (Cells rest = ~(walk.open | only(walk.at)); rest != 0; rest &= rest - 1)
        record.blocked.push_back(square_of(lowest(rest)));
    do {
        record.path.push_back(square_of(walk.at));
        record.candidates.push_back(candidates_of(walk));
    } while (walk.step());
    return record;
}

}  // namespace knight
