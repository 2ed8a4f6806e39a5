// KnightsTour (TopCoder SRM 447): how many cells does a knight visit if it always jumps to the open
// cell with the fewest open cells in reach, taking the lowest row and then column on a tie?
//
// A set of cells is one 64-bit word, so "the open cells in reach" is a single AND.
// Time: at most 64 steps of 8 candidates. Tested against cases/KnightsTour/reference.cpp.
#include <cstdint>
#include <string>
#include <vector>

namespace knight {

using Cell = int;             // 8 * row + column, so the lowest cell wins every tie
using Cells = std::uint64_t;  // bit c is set when cell c belongs

constexpr Cell nowhere = -1;

constexpr Cells only(Cell cell) {
    return Cells(1) << cell;
}

inline Cell lowest(Cells cells) {
    return __builtin_ctzll(cells);
}

// Sideways steps, masked so that nothing wraps round the edge of the board.
constexpr Cells left(Cells cells) {
    return cells >> 1 & 0x7F7F7F7F7F7F7F7F;
}

constexpr Cells right(Cells cells) {
    return cells << 1 & 0xFEFEFEFEFEFEFEFE;
}

inline Cells jumps(Cell from) {
    const Cells one_aside = left(only(from)) | right(only(from));
    const Cells two_aside = left(left(only(from))) | right(right(only(from)));
    return one_aside << 16 | one_aside >> 16 | two_aside << 8 | two_aside >> 8;
}

// The knight on its way. A cell is open while it is neither blocked nor visited.
struct Walk {
    Cell at = 0;
    Cells open = 0;

    explicit Walk(const std::vector<std::string>& board) {
        Cell cell = 0;
        for (const std::string& row : board) {
            for (const char mark : row) {
                open |= Cells(mark == '.') << cell;
                if (mark == 'K') at = cell;
                ++cell;
            }
        }
    }

    Cells candidates() const { return jumps(at) & open; }

    int open_neighbours(Cell cell) const { return __builtin_popcountll(jumps(cell) & open); }

    // Makes the greedy jump. Returns false, and stays, when no open cell is in reach.
    bool step() {
        Cell best = nowhere;
        int fewest = 9;
        for (Cells rest = candidates(); rest != 0; rest &= rest - 1) {
            const int neighbours = open_neighbours(lowest(rest));
            if (neighbours < fewest) {
                fewest = neighbours;
                best = lowest(rest);
            }
        }
        if (best == nowhere) return false;
        at = best;
        open &= ~only(best);
        return true;
    }
};

}  // namespace knight

class KnightsTour {
public:
    // NOLINTNEXTLINE(performance-unnecessary-value-param): the statement's signature
    int visitedPositions(std::vector<std::string> board) {
        knight::Walk walk(board);
        int visited = 1;
        while (walk.step()) ++visited;
        return visited;
    }
};
