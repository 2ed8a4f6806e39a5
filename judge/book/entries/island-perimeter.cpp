// call: islandPerimeter(int[][] grid)
// examples: 3034 48f7 85ad
// settles: 98c1 c8a2

// Water is land, with a rim of it all around. So a lake is a second region.
vector<vector<int>> waters(const vector<vector<int>>& grid) {
    vector<vector<int>> water(grid.size() + 2, vector<int>(grid[0].size() + 2, 1));
    for (int row = 0; row < size_of(grid); ++row)
        for (int col = 0; col < size_of(grid[0]); ++col) water[row + 1][col + 1] = !grid[row][col];
    return water;
}

bool valid(const vector<vector<int>>& grid) {
    return regions(grid).size() == 1 && regions(waters(grid)).size() == 1;
}

// Keeps the largest island, and fills its lakes.
void generate(vector<vector<int>>& grid, mt19937_64& random, double) {
    pick(random, pick(random, grid)) = 1;
    const auto islands = regions(grid);
    for (vector<int>& row : grid) row.assign(row.size(), 0);
    for (auto [row, col] :
         *max_element(islands.begin(), islands.end(), [](auto&a, auto&b) { return a.size() < b.size(); }))
        grid[row][col] = 1;
    const auto lakes = regions(waters(grid));
    for (int i = 1; i < size_of(lakes); ++i)
        for (auto [row, col] : lakes[i]) grid[row - 1][col - 1] = 1;
}

void prove() {
    const vector<vector<int>> ring = {{1, 1, 1}, {1, 0, 1}, {1, 1, 1}};
    PROVE(valid({{1, 0, 1}, {1, 1, 1}}));
    PROVE(!valid({{1, 0, 1}}) && !valid(ring));
    PROVE(always(generate, valid, ring));
}
