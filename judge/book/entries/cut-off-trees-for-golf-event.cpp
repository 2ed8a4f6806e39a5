// call: cutOffTree(int[][] forest)
// examples: 6635 1ad9 ea58
// settles: 3edb 74ea

bool valid(vector<vector<int>> forest) {
    vector<int> trees = flattened(forest);
    trees.erase(remove_if(trees.begin(), trees.end(), [](int cell) { return cell <= 1; }), trees.end());
    return !trees.empty() && all_distinct(trees);
}

void generate(vector<vector<int>>& forest, mt19937_64& random, double) {
    const int cells = size_of(flattened(forest)), walls = magnitude(random, 3, 200),
              lawns = between(random, 2, 8);
    const int unit = magnitude(random, 1, 1e9 / (cells + 2));
    vector<int> heights = shuffled(random, from_to(2, cells + 2));
    int used = 0;
    for (auto& row : forest)
        for (int& cell : row)
            cell = one_in(random, walls) ? 0 : one_in(random, lawns) ? 1 : unit * heights[used++];
    pick(random, pick(random, forest)) = unit * heights[used];
}

void prove() {
    PROVE(valid({{1, 1}, {0, 9}}));
    PROVE(!valid({{1, 9}, {0, 9}}));
    PROVE(!valid({{1, 0}}));
    PROVE(always(generate, valid, vector<vector<int>>{{1, 1}, {0, 9}}));
}
