// call: shortestPathLength(int[][] graph)
// examples: e88a 173c
// settles: 179a cab3 d0ca

bool valid(vector<vector<int>> graph) {
    return is_undirected(graph) && !has(steps_from(graph, 0), -1);
}

void generate(vector<vector<int>>& graph, mt19937_64& random, double) {
    graph = connected_graph(random, size_of(graph));
}

void prove() {
    PROVE(valid({{2}, {2}, {0, 1}}));
    PROVE(!valid({{2}, {}, {0}}));
    PROVE(!valid({{2}, {2}, {0}}));
    PROVE(always(generate, valid, vector<vector<int>>{{2}, {2}, {0, 1}}));
}
