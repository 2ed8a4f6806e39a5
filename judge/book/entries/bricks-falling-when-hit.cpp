// call: hitBricks(int[][] grid, int[][] hits)
// examples: d3d6 7a29
// settles: 3f9e 6a98 c81d

// No brick is loose before the first hit: whether that would count as falling is left open.
bool valid(vector<vector<int>> grid, vector<vector<int>> hits) {
    for (const auto& region : regions(grid))
        if (region[0].first != 0) return false;
    for (const auto& hit : hits)
        if (hit[0] < 0 || hit[0] >= size_of(grid) || hit[1] < 0 || hit[1] >= size_of(grid[0])) return false;
    return all_distinct(hits);
}

void generate(vector<vector<int>>& grid, vector<vector<int>>& hits, mt19937_64& random, double) {
    const int rarity = between(random, 3, 12);
    vector<vector<int>> cells;
    for (int r = 0; r < size_of(grid); ++r)
        for (int c = 0; c < size_of(grid[r]); ++c) {
            grid[r][c] = !one_in(random, rarity);
            cells.push_back({r, c});
        }
    for (const auto& region : regions(grid))
        for (auto [r, c] : region) grid[r][c] = region[0].first == 0;
    mix(random, cells);
    hits.assign(cells.begin(), cells.begin() + min(hits.size(), cells.size()));
}

void prove() {
    PROVE(valid({{0, 1}, {1, 1}}, {{0, 0}, {1, 1}}));
    PROVE(!valid({{0, 1}, {1, 1}}, {{1, 1}, {1, 1}}));
    PROVE(!valid({{0, 1}, {1, 1}}, {{2, 0}}));
    PROVE(!valid({{0, 1}, {1, 0}}, {{0, 0}}));
    PROVE(always(generate, valid, vector<vector<int>>{{0, 1}, {1, 1}}, vector<vector<int>>{{0, 0}, {1, 1}}));
}
