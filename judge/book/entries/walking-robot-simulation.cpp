// call: robotSim(int[] commands, int[][] obstacles)
// examples: 5930 7d83 5978
// settles: 59eb

// Obstacles near the start, where the robot meets them.
void generate(vector<int>& commands, vector<vector<int>>& obstacles, mt19937_64& random, double) {
    const int reach = between(random, 1, 5 + sqrt(obstacles.size()));
    for (int& command : commands)
        if (one_in(random, 3)) command = between(random, -2, -1);
    for (auto& obstacle : obstacles)
        obstacle = {between(random, -reach, reach), between(random, -reach, reach)};
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int>, vector<vector<int>> obstacles) { return abs(obstacles[0][0]) < 9; },
        vector<int>{9}, vector<vector<int>>{{900, 900}}));
}
