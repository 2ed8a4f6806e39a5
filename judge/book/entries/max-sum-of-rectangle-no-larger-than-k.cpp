// call: maxSumSubmatrix(int[][] matrix, int k)
// examples: cc62 10db
// settles: a5c6

int least_sum(const vector<vector<int>>& matrix) {
    int least = INT_MAX;
    for (int top = 0; top < size_of(matrix); ++top) {
        vector<int> columns(matrix[0].size());
        for (int row = top; row < size_of(matrix); ++row)
            for (int col = 0, run = 0; col < size_of(columns); ++col)
                least = min(least, run = min(run, 0) + (columns[col] += matrix[row][col]));
    }
    return least;
}

bool valid(const vector<vector<int>>& matrix, int k) {
    return least_sum(matrix) <= k;
}

void generate(vector<vector<int>>& matrix, int& k, mt19937_64& random, double) {
    k = clamp(least_sum(matrix) + magnitude(random, 0, 100 * matrix.size() * matrix[0].size()), -100000,
              100000);
}

void prove() {
    PROVE(valid({{-4, -5}}, -9));
    PROVE(!valid({{-4, -5}}, -10));
    PROVE(always(generate, valid, vector<vector<int>>{{40, 50}}, -70));
}
