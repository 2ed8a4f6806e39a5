#pragma once

#include <string_view>

namespace bench {

// KnightsTour as most contestants would write it, with a set, tuples and a sort.
constexpr std::string_view ordinary_solution = R"(
using namespace std;

class KnightsTour {
    using Cell = pair<int, int>;
    set<Cell> closed;

    vector<Cell> reach(Cell from) {
        static const int dr[] = {1, 2, -1, -2, 1, 2, -1, -2}, dc[] = {2, 1, 2, 1, -2, -1, -2, -1};
        vector<Cell> found;
        for (int i = 0; i < 8; i++) {
            int r = from.first + dr[i], c = from.second + dc[i];
            if (r >= 0 && r < 8 && c >= 0 && c < 8 && !closed.count({r, c})) found.push_back({r, c});
        }
        return found;
    }

public:
    int visitedPositions(vector<string> board) {
        Cell at;
        for (int r = 0; r < 8; r++)
            for (int c = 0; c < 8; c++) {
                if (board[r][c] != '.') closed.insert({r, c});
                if (board[r][c] == 'K') at = {r, c};
            }
        for (int visited = 1;; visited++) {
            vector<tuple<int, int, int>> choices;
            for (auto [r, c] : reach(at)) choices.emplace_back(reach({r, c}).size(), r, c);
            if (choices.empty()) return visited;
            sort(choices.begin(), choices.end());
            at = {get<1>(choices[0]), get<2>(choices[0])};
            closed.insert(at);
        }
    }
};
)";

}  // namespace bench
