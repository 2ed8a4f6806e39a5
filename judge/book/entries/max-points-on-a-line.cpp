// call: maxPoints(int[][] points)
// examples: 94f0 c07b

// Most points lie on a few lines, whose slopes may be nearly the same.
void generate(vector<vector<int>>& points, mt19937_64& random, double) {
    const int stride = magnitude(random, 1, 1200), reach = min(4900 / (stride + 1), size_of(points));
    const vector<vector<int>> origins = {integers(random, 2, -stride, stride),
                                         integers(random, 2, -stride, stride)};
    const vector<int> way = integers(random, 2, -stride, stride);
    set<vector<int>> made;
    for (int left = size_of(points); left > 0; --left) {
        const vector<int>& from = pick(random, origins);
        const int steps = between(random, -reach, reach), bend = between(random, 0, 1);
        made.insert({from[0] + steps * (way[0] + bend), from[1] + steps * (way[1] + bend)});
    }
    points = shuffled(random, vector<vector<int>>(made.begin(), made.end()));
}

void prove() {
    PROVE(always(
        generate,
        [](const vector<vector<int>>& points) {
            return all_distinct(points) && all_between(flattened(points), -10000, 10000);
        },
        vector<vector<int>>(40)));
}
