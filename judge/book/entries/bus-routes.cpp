// call: numBusesToDestination(int[][] routes, int source, int target)
// examples: 77d6 1ccd

// Few stops, so that routes meet, and a journey between two of them.
void generate(vector<vector<int>>& routes, int& source, int& target, mt19937_64& random, double) {
    const int stops = magnitude(random, size_of(routes), 2 * size_of(flattened(routes)));
    for (auto& route : routes) {
        set<int> served;
        for (size_t i = 0; i < route.size(); ++i) served.insert(between(random, 0, stops));
        route = shuffled(random, vector<int>(served.begin(), served.end()));
    }
    source = pick(random, pick(random, routes));
    target = pick(random, pick(random, routes));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<vector<int>> routes, int source, int) {
            return has(routes[0], source) && has(routes[1], source);
        },
        vector<vector<int>>{{900, 800}, {700, 600}}, 50, 60));
}
