// call: numMagicSquaresInside(int[][] grid)
// examples: 9c0a 6334

// Plants a magic square, turned at will, or a near miss with even sums.
void generate(vector<vector<int>>& grid, mt19937_64& random, double) {
    if (grid.size() < 3 || grid[0].size() < 3) return;
    for (int squares = between(random, 1, 3); squares > 0; --squares) {
        const int top = between(random, 0, size_of(grid) - 3),
                  left = between(random, 0, size_of(grid[0]) - 3);
        const int middle = one_in(random, 5) ? 6 : 5;
        int a = one_in(random, 2) ? 1 : -1, b = one_in(random, 5)   ? between(random, 0, 4)
                                                : one_in(random, 2) ? 3
                                                                    : -3;
        if (one_in(random, 2)) swap(a, b);
        const int offsets[] = {a, -a - b, b, b - a, 0, a - b, -b, a + b, -a};
        for (int i = 0; i < 9; ++i) grid[top + i / 3][left + i % 3] = middle + offsets[i];
    }
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<vector<int>> grid) { return sorted(flattened(grid)) == from_to(1, 9); },
        vector<vector<int>>{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}));
}
