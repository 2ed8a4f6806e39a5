// call: containVirus(int[][] isInfected)
// examples: 6594 eda5 9264
// settles: d361

// Plays the days out, to see that one region always threatens the most.
bool valid(vector<vector<int>> grid) {
    while (true) {
        vector<pair<set<Cell>, vector<Cell>>> threats;
        for (const auto& region : regions(grid)) {
            set<Cell> threatened;
            for (Cell cell : region)
                for (auto [r, c] : beside(grid, cell))
                    if (grid[r][c] == 0) threatened.emplace(r, c);
            if (!threatened.empty()) threats.emplace_back(threatened, region);
        }
        if (threats.size() < 2) return true;
        sort(threats.begin(), threats.end(),
             [](auto& a, auto& b) { return a.first.size() > b.first.size(); });
        if (threats[0].first.size() == threats[1].first.size()) return false;
        for (auto [r, c] : threats[0].second) grid[r][c] = 2;
        for (size_t i = 1; i < threats.size(); ++i)
            for (auto [r, c] : threats[i].first) grid[r][c] = 1;
    }
}

// A few blots of different sizes.
void generate(vector<vector<int>>& grid, mt19937_64& random, double) {
    for (auto& row : grid) fill(row.begin(), row.end(), 0);
    for (int blots = between(random, 1, 8); blots > 0; --blots) {
        Cell cell = {index_in(random, grid), index_in(random, grid[0])};
        for (int steps = between(random, 1, grid.size() + grid[0].size()); steps > 0; --steps) {
            grid[cell.first][cell.second] = 1;
            if (const auto next = beside(grid, cell); !next.empty()) cell = pick(random, next);
        }
    }
}

void prove() {
    PROVE(valid({{1, 0, 0, 1, 0}}));
    PROVE(!valid({{1, 0, 0, 1}}));
    PROVE(sometimes(generate, valid, vector<vector<int>>{{1, 0, 0, 1, 0}}));
}
