// call: searchMatrix(int[][] matrix, int target)
// examples: 9594 67f2

void generate(vector<vector<int>>& matrix, int& target, mt19937_64& random, double) {
    target = pick(random, pick(random, matrix));
}

void prove() {
    PROVE(always(
        generate, [](const vector<vector<int>>& matrix, int target) { return has(matrix[0], target); },
        vector<vector<int>>{{6, 8}}, 7));
}
