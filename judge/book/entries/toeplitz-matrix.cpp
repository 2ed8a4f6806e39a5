// call: isToeplitzMatrix(int[][] matrix)
// examples: 8e86 de08

void generate(vector<vector<int>>& matrix, mt19937_64& random, double) {
    for (size_t r = 1; r < matrix.size(); ++r)
        for (size_t c = 1; c < matrix[r].size(); ++c) matrix[r][c] = matrix[r - 1][c - 1];
    if (one_in(random, 2)) pick(random, pick(random, matrix)) ^= 1;
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<vector<int>> matrix) { return matrix[1][1] == 1; },
        vector<vector<int>>{{1, 2}, {3, 8}}));
}
