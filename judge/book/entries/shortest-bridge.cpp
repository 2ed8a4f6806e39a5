// call: shortestBridge(int[][] grid)
// examples: dda6 e54f 9477
// settles: 869e

bool valid(vector<vector<int>> grid) {
    return regions(grid).size() == 2;
}

// Grows two islands from two cells, and never lets them touch.
void generate(vector<vector<int>>& grid, mt19937_64& random, double) {
    const int n = size_of(grid);
    grid.assign(n, vector<int>(n));
    vector<Cell> shores[2];
    for (auto& shore : shores) shore = {{between(random, 0, n - 1), between(random, 0, n - 1)}};
    const int steps = magnitude(random, 2, 4 * n * n);
    for (int step = 0; step < steps; ++step) {
        const int island = step % 2;
        const Cell cell = pick(random, shores[island]);
        const vector<Cell> around = beside(grid, cell);
        const auto is_other = [&](Cell near) { return grid[near.first][near.second] == 2 - island; };
        if (grid[cell.first][cell.second] != 0 || any_of(around.begin(), around.end(), is_other)) continue;
        grid[cell.first][cell.second] = island + 1;
        shores[island].insert(shores[island].end(), around.begin(), around.end());
        if (shores[island].size() > 4u * n)
            shores[island].erase(shores[island].begin(), shores[island].begin() + n);
    }
    for (auto& row : grid)
        for (int& cell : row) cell = cell != 0;
}

void prove() {
    PROVE(valid({{1, 0, 1}, {1, 0, 0}, {0, 0, 0}}));
    PROVE(!valid({{1, 1}, {0, 1}}));
    PROVE(sometimes(generate, valid, vector<vector<int>>{{1, 0, 1}, {1, 0, 0}, {0, 0, 0}}));
}
