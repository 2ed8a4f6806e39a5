// call: searchMatrix(int[][] matrix, int target)
// examples: 33eb a334

bool valid(const vector<vector<int>>& matrix, int target) {
    for (int row = 1; row < size_of(matrix); ++row)
        if (matrix[row][0] <= matrix[row - 1].back()) return false;
    return flattened(matrix) == sorted(flattened(matrix));
}

void generate(vector<vector<int>>& matrix, int& target, mt19937_64& random, double) {
    const int height = size_of(matrix), width = size_of(matrix[0]), span = magnitude(random, 1, 9900);
    const vector<int> all = sorted(integers(random, height * width, -span, span));
    for (int i = 0; i < height * width; ++i) matrix[i / width][i % width] = all[i] + i / width;
    target = pick(random, pick(random, matrix)) + between(random, -1, 1);
}

void prove() {
    PROVE(valid({{2, 2}, {4, 9}}, 0));
    PROVE(!valid({{2, 4}, {4, 9}}, 0) && !valid({{4, 2}}, 0));
    PROVE(always(generate, valid, vector<vector<int>>(3, vector<int>(4)), 0));
}
