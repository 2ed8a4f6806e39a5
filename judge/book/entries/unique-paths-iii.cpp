// call: uniquePathsIII(int[][] grid)
// examples: b8e6 7b5a 7af7
// settles: 1a56 36b4 9f09

bool valid(vector<vector<int>> grid) {
    auto cells = counts(flattened(grid));
    return cells[1] == 1 && cells[2] == 1;
}

// Few obstacles, so that walks exist.
void generate(vector<vector<int>>& grid, mt19937_64& random, double) {
    const int width = max(size_of(grid[0]), grid.size() == 1 ? 2 : 1);
    vector<int> cells = {1, 2};
    while (cells.size() < grid.size() * width) cells.push_back(one_in(random, 10) ? -1 : 0);
    mix(random, cells);
    for (int r = 0; r < size_of(grid); ++r)
        grid[r].assign(cells.begin() + r * width, cells.begin() + (r + 1) * width);
}

void prove() {
    PROVE(valid({{2, -1, 1}}));
    PROVE(!valid({{2, 1, 1}}));
    PROVE(always(generate, valid, vector<vector<int>>{{2, -1, 1}}));
}
