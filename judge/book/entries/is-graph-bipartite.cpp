// call: isBipartite(int[][] graph)
// examples: ca9f 14af

// The edges join two sides, but for one at times.
void generate(vector<vector<int>>& graph, mt19937_64& random, double) {
    const string sides = word_of(random, size_of(graph), "ab");
    const int spared = one_in(random, 2) ? index_in(random, graph) : -1;
    for (int u = 0; u < size_of(graph); ++u)
        erase_if(graph[u], [&](int v) { return sides[u] == sides[v] && u != spared && v != spared; });
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<vector<int>> graph) { return flattened(graph).size() == 4; },
        vector<vector<int>>{{1, 2}, {0, 2}, {0, 1}}));
}
