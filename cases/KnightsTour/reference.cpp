// The rule word for word, on the board as given: the naive twin of solution/KnightsTour.cpp.
// `tckit stress`, the tests and the benchmarks all compare against it.
#include <string>
#include <utility>
#include <vector>

class KnightsTour {
    using Board = std::vector<std::string>;
    using Cell = std::pair<int, int>;  // row, column

    static char& at(Board& board, Cell cell) {
        return board[static_cast<unsigned>(cell.first)][static_cast<unsigned>(cell.second)];
    }

    static std::vector<Cell> open_neighbours(Board& board, Cell from) {
        const Cell jumps[] = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
        std::vector<Cell> found;
        for (const Cell& jump : jumps) {
            const Cell to(from.first + jump.first, from.second + jump.second);
            const bool on_board = to.first >= 0 && to.first < 8 && to.second >= 0 && to.second < 8;
            if (on_board && at(board, to) == '.') found.push_back(to);
        }
        return found;
    }

public:
    int visitedPositions(Board board) {
        Cell knight;
        for (int row = 0; row < 8; ++row)
            for (int column = 0; column < 8; ++column)
                if (at(board, {row, column}) == 'K') knight = {row, column};

        for (int visited = 1;; ++visited) {
            at(board, knight) = '*';
            const std::vector<Cell> candidates = open_neighbours(board, knight);
            if (candidates.empty()) return visited;
            const auto rank = [&](Cell cell) {
                return std::make_pair(open_neighbours(board, cell).size(), cell);
            };
            auto best = rank(candidates[0]);
            for (std::size_t i = 1; i < candidates.size(); ++i) {
                const auto other = rank(candidates[i]);
                if (other < best) best = other;
            }
            knight = best.second;
        }
    }
};
