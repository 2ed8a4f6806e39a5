// call: minAreaRect(int[][] points)
// examples: dff2 7531

// Points on few rows and columns.
void generate(vector<vector<int>>& points, mt19937_64& random, double) {
    const vector<vector<int>> lines(points.begin(),
                                    points.begin() + min<size_t>(points.size(), 1 + 2 * sqrt(points.size())));
    set<vector<int>> made;
    for (size_t i = 0; i < points.size(); ++i) made.insert({pick(random, lines)[0], pick(random, lines)[1]});
    points = shuffled(random, vector<vector<int>>(made.begin(), made.end()));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<vector<int>> points) {
            return has(points, vector{1, 2});
        },
        vector<vector<int>>{{1, 1}, {2, 2}, {3, 3}, {4, 4}}));
}
