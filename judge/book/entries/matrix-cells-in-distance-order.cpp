// call: allCellsDistOrder(int rows, int cols, int rCenter, int cCenter)
// examples: b9d8 1812 43af

string check(int rows, int cols, int row, int col, vector<vector<int>> received) {
    vector<vector<int>> cells;
    for (int r = 0; r < rows; ++r)
        for (int c = 0; c < cols; ++c) cells.push_back({r, c});
    if (sorted(received) != cells) return "it does not have each cell once";
    vector<int> distances;
    for (const auto& cell : received) distances.push_back(abs(cell[0] - row) + abs(cell[1] - col));
    return distances == sorted(distances) ? "" : "a cell comes after a farther one";
}

void prove() {
    PROVE(check(1, 3, 0, 1, {{0, 1}, {0, 2}, {0, 0}}) == "");
    PROVE(check(1, 3, 0, 1, {{0, 0}, {0, 1}, {0, 2}}) != "");
    PROVE(check(1, 3, 0, 1, {{0, 1}, {0}, {0, 2}}) != "");
}
