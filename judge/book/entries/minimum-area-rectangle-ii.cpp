// call: minAreaFreeRect(int[][] points)
// examples: d50e 7b0f ab35

// Points of a slanted lattice.
void generate(vector<vector<int>>& points, mt19937_64& random, double) {
    const int side = between(random, 1, 2 + sqrt(points.size())), a = magnitude(random, 1, 2000),
              b = between(random, 0, a);
    set<vector<int>> made;
    for (size_t i = 0; i < points.size(); ++i) {
        const int u = between(random, 0, side), v = between(random, 0, side);
        made.insert({u * a + (side - v) * b, u * b + v * a});
    }
    points = shuffled(random, vector<vector<int>>(made.begin(), made.end()));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<vector<int>> points) { return points.size() == 4 && points[0][0] != points[1][0]; },
        vector<vector<int>>{{0, 0}, {0, 1}, {0, 2}, {0, 3}}));
}
