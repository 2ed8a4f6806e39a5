// call: matrixReshape(int[][] mat, int r, int c)
// examples: c72a 5eb7

void generate(vector<vector<int>>& mat, int& r, int& c, mt19937_64& random, double) {
    const int cells = size_of(flattened(mat));
    for (r = between(random, 1, min(cells, 300)); cells % r != 0;) --r;
    c = min(cells / r, 300);
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<vector<int>>, int r, int c) { return r == 3 && c == 2; },
        vector<vector<int>>{{1, 2, 3}, {4, 5, 6}}, 5, 5));
}
