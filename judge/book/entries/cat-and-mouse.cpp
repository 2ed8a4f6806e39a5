// call: catMouseGame(int[][] graph)
// examples: a39a da00
// settles: 3991

// The cat starts with a way that is not the hole, and then can always go back.
bool valid(vector<vector<int>> graph) {
    return is_undirected(graph) && graph[2] != vector{0};
}

void generate(vector<vector<int>>& graph, mt19937_64& random, double) {
    graph = connected_graph(random, size_of(graph));
}

void prove() {
    PROVE(valid({{1}, {0, 2}, {1}}));
    PROVE(!valid({{1, 2}, {0}, {0}}));
    PROVE(!valid({{1}, {2}, {1}}));
    PROVE(sometimes(generate, valid, vector<vector<int>>{{1}, {0, 2}, {1}}));
}
