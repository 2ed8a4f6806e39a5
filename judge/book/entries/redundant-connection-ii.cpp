// call: findRedundantDirectedConnection(int[][] edges)
// examples: 3081 6030
// settles: 7594 d683 e48d f7c7

// All nodes can be reached from one. Then n distinct edges are a rooted tree and one more.
bool valid(vector<vector<int>> edges) {
    const int n = size_of(edges);
    if (!all_distinct(edges) || !all_between(flattened(edges), 1, n)) return false;
    vector<vector<int>> children(n);
    for (const auto& edge : edges) {
        if (edge[0] == edge[1]) return false;
        children[edge[0] - 1].push_back(edge[1] - 1);
    }
    for (int root = 0; root < n; ++root)
        if (!has(steps_from(children, root), -1)) return true;
    return false;
}

void generate(vector<vector<int>>& edges, mt19937_64& random, double) {
    const int n = size_of(edges), reach = magnitude(random, 1, n);
    const vector<int> label = shuffled(random, from_to(1, n));
    edges.clear();
    for (int i = 1; i < n; ++i) edges.push_back({label[between(random, max(0, i - reach), i - 1)], label[i]});
    while (size_of(edges) < n) {
        const vector<int> extra = {pick(random, label), one_in(random, 4) ? label[0] : pick(random, label)};
        if (extra[0] != extra[1] && !has(edges, extra)) edges.push_back(extra);
    }
    mix(random, edges);
}

void prove() {
    PROVE(valid({{3, 1}, {1, 3}, {1, 2}}));
    PROVE(!valid({{1, 3}, {2, 3}, {1, 4}, {2, 4}}));
    PROVE(!valid({{3, 1}, {3, 1}, {1, 2}}));
    PROVE(always(generate, valid, vector<vector<int>>{{3, 1}, {1, 3}, {1, 2}}));
}
