// call: modifiedGraphEdges(int n, int[][] edges, int source, int destination, int target)
// examples: c350 7218 39b1
// settles: d475

long long distance_in(int n, const vector<vector<int>>& edges, int from, int to) {
    vector<long long> best(n, 1e18);
    best[from] = 0;
    for (int round = 0; round < n; ++round)
        for (const auto& edge : edges)
            for (int end : {0, 1}) best[edge[end]] = min(best[edge[end]], best[edge[1 - end]] + edge[2]);
    return best[to];
}

string check(int n, vector<vector<int>> edges, int source, int destination, int target,
             vector<vector<int>> expected, vector<vector<int>> received) {
    if (received.empty()) return expected.empty() ? "" : "such weights exist";
    if (!has_shape(received, edges.size(), 3)) return "it is not a list of all the edges";
    map<pair<int, int>, int> weights;
    for (const auto& edge : received) weights[minmax(edge[0], edge[1])] = edge[2];
    for (const auto& edge : edges) {
        const int weight = weights[minmax(edge[0], edge[1])];
        if (edge[2] == -1 ? weight < 1 || weight > 2'000'000'000 : weight != edge[2])
            return "the edge from " + to_string(edge[0]) + " to " + to_string(edge[1]) +
                   " is missing or has a wrong weight";
    }
    const long long distance = distance_in(n, received, source, destination);
    return distance == target ? "" : "the distance is " + to_string(distance);
}

// The target is the distance under some choice of weights, or next to it.
void generate(int& n, vector<vector<int>>& edges, int& source, int& destination, int& target,
              mt19937_64& random, double) {
    const int heaviest = magnitude(random, 1, 1e7), rarity = between(random, 1, 5);
    for (auto& edge : edges) edge[2] = between(random, 1, heaviest);
    target = max(1LL, distance_in(n, edges, source, destination) + between(random, -1, 1));
    for (auto& edge : edges)
        if (one_in(random, rarity)) edge[2] = -1;
}

void prove() {
    PROVE(check(3, {{0, 1, -1}, {1, 2, -1}}, 0, 2, 5, {{0, 1, 1}, {1, 2, 4}}, {{2, 1, 2}, {0, 1, 3}}) == "");
    PROVE(check(3, {{0, 1, -1}, {1, 2, -1}}, 0, 2, 5, {{0, 1, 1}, {1, 2, 4}}, {{0, 1, 0}, {1, 2, 5}}) != "");
    PROVE(check(3, {{0, 1, 1}, {1, 2, -1}}, 0, 2, 5, {{0, 1, 1}, {1, 2, 4}}, {{0, 1, 2}, {1, 2, 3}}) != "");
    PROVE(check(3, {{0, 1, 1}, {1, 2, -1}}, 0, 2, 5, {{0, 1, 1}, {1, 2, 4}}, {{0, 1, 1}, {1, 2, 3}}) != "");
    PROVE(sometimes(
        generate, [](int, vector<vector<int>> edges, int, int, int target) { return edges[0][2] == target; },
        2, vector<vector<int>>{{0, 1, 9}}, 0, 1, 4));
}
