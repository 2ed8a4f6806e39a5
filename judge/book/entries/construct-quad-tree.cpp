// call: construct(int[][] grid)
// examples: 14a5 5610
// settles: fa36

bool valid(const vector<vector<int>>& grid) {
    return has(vector<int>{1, 2, 4, 8, 16, 32, 64}, size_of(grid)) && all_between(flattened(grid), 0, 1);
}

// Squares are painted over each other, mostly where the quarters meet.
void generate(vector<vector<int>>& grid, mt19937_64& random, double scale) {
    const int depth = between(random, scale * 6, min(6.0, 2 + scale * 6)), side = 1 << depth;
    grid.assign(side, vector<int>(side, between(random, 0, 1)));
    for (int left = magnitude(random, 1, side * side); left > 0; --left) {
        const int size = 1 << magnitude(random, 0, depth), colour = between(random, 0, 1);
        const int top = between(random, 0, side / size - 1) * size,
                  from = between(random, 0, side / size - 1) * size;
        for (int row = top; row < top + size; ++row) fill_n(&grid[row][from], size, colour);
    }
}

void prove() {
    PROVE(valid(vector<vector<int>>(4, vector<int>(4))));
    PROVE(!valid(vector<vector<int>>(3, vector<int>(3))) && !valid({{2}}));
    PROVE(always(generate, valid, vector<vector<int>>()));
}
