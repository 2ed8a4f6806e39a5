// call: uniquePathsWithObstacles(int[][] obstacleGrid)
// examples: 14a8 7dda
// settles: e1cc

bool valid(const vector<vector<int>>& obstacleGrid) {
    vector<double> ways(obstacleGrid[0].size() + 1);
    ways[1] = 1;
    for (const vector<int>& row : obstacleGrid)
        for (int col = 0; col < size_of(row); ++col) ways[col + 1] = row[col] ? 0 : ways[col] + ways[col + 1];
    return ways.back() <= 2e9;
}

// One way stays clear, and obstacles gather around it until there are few enough others.
void generate(vector<vector<int>>& obstacleGrid, mt19937_64& random, double) {
    const int height = size_of(obstacleGrid), width = size_of(obstacleGrid[0]);
    const string way = shuffled(random, string(height - 1, 'D') + string(width - 1, 'R'));
    int percent = between(random, 5, 30);
    do {
        for (vector<int>& row : obstacleGrid)
            for (int& cell : row) cell = between(random, 1, 100) <= percent;
        int row = 0, col = obstacleGrid[0][0] = 0;
        for (char step : way) {
            ++(step == 'D' ? row : col);
            obstacleGrid[row][col] = 0;
        }
        percent += 4;
    } while (!valid(obstacleGrid));
}

void prove() {
    PROVE(valid(vector<vector<int>>(9, vector<int>(9))));
    PROVE(!valid(vector<vector<int>>(20, vector<int>(20))));
    PROVE(always(generate, valid, vector<vector<int>>(30, vector<int>(30))));
}
