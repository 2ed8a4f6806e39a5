// call: isBipartite(int[][] graph)
// examples: ca9f 14af

// The edges join two sides, but for one at times. Some nodes may have none.
void generate(vector<vector<int>>& graph, mt19937_64& random, double scale) {
    const int n = size_at(random, scale, 1, 100), rarity = magnitude(random, 1, n);
    const string sides = word_of(random, n, "ab");
    const int spared = one_in(random, 2) ? between(random, 0, n - 1) : -1;
    graph.assign(n, {});
    for (int u = 0; u < n; ++u)
        for (int v = 0; v < u; ++v)
            if ((sides[u] != sides[v] || u == spared) && one_in(random, rarity)) {
                graph[u].push_back(v);
                graph[v].push_back(u);
            }
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<vector<int>> graph) { return is_undirected(graph) && flattened(graph).size() > 6; },
        vector<vector<int>>{{1, 2}, {0, 2}, {0, 1}}));
}
