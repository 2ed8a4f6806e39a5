// call: leastBricks(int[][] wall)
// examples: 8afe 857a
// settles: e801

bool valid(vector<vector<int>> wall) {
    const long long width = total(wall[0]);
    return all_of(wall.begin(), wall.end(), [&](const auto& row) { return total(row) == width; });
}

// Cuts each row at whole units. Many large units pass 32 bits.
void generate(vector<vector<int>>& wall, mt19937_64& random, double) {
    size_t longest = 0;
    for (const auto& row : wall) longest = max(longest, row.size());
    const int units = longest + magnitude(random, 0, 3 * longest);
    const int unit = one_in(random, 2) ? 1 : magnitude(random, 1, INT_MAX);
    for (auto& row : wall) {
        fill(row.begin(), row.end(), 1);
        settle(random, row, units, 1, units);
    }
    const vector<int> bricks = flattened(wall);
    const int fitting = min(unit, INT_MAX / *max_element(bricks.begin(), bricks.end()));
    for (auto& row : wall)
        for (int& brick : row) brick *= fitting;
}

void prove() {
    PROVE(valid({{2, 5}, {7}}));
    PROVE(!valid({{2, 5}, {6}}));
    PROVE(always(generate, valid, vector<vector<int>>{{2, 5}, {7}}));
}
