// call: constructGridLayout(int n, int[][] edges)
// examples: f052 5a22 9097
// settles: b7d2 e77b

vector<vector<int>> edges_of(const vector<int>& cells, int width) {
    vector<vector<int>> edges;
    for (int i = 0; i < size_of(cells); ++i) {
        if (i % width > 0) edges.push_back(sorted(vector{cells[i - 1], cells[i]}));
        if (i >= width) edges.push_back(sorted(vector{cells[i - width], cells[i]}));
    }
    return sorted(edges);
}

string check(int n, vector<vector<int>> edges, vector<vector<int>> received) {
    if (sorted(flattened(received)) != from_to(0, n - 1)) return "it does not have each node once";
    if (!has_shape(received, received.size(), received[0].size())) return "its rows differ in length";
    return edges_of(flattened(received), size_of(received[0])) == sorted(edges)
               ? ""
               : "its neighbours are not the edges";
}

// In a grid, the steps from two neighbouring corners give each node's row and column.
bool valid(int n, vector<vector<int>> edges) {
    vector<vector<int>> graph(n);
    for (const auto& edge : edges)
        for (int end : {0, 1}) graph[edge[end]].push_back(edge[1 - end]);
    const auto by_degree = [](const auto& a, const auto& b) { return a.size() < b.size(); };
    const int corner = min_element(graph.begin(), graph.end(), by_degree) - graph.begin();
    const vector<int> first = steps_from(graph, corner);
    if (has(first, -1)) return false;
    int other = -1;
    for (int node = 0; node < n; ++node)
        if (node != corner && graph[node].size() == graph[corner].size() &&
            (other < 0 || first[node] < first[other]))
            other = node;
    if (other < 0 || n % (first[other] + 1) != 0) return false;
    const vector<int> second = steps_from(graph, other);
    vector<int> cells = from_to(0, n - 1);
    sort(cells.begin(), cells.end(), [&](int a, int b) {
        return pair(first[a] + second[a], first[a]) < pair(first[b] + second[b], first[b]);
    });
    return edges_of(cells, first[other] + 1) == sorted(edges);
}

void generate(int& n, vector<vector<int>>& edges, mt19937_64& random, double scale) {
    n = size_at(random, scale, 2, 50000);
    const int width = magnitude(random, 1, sqrt(n));
    n -= n % width;
    edges = shuffled(random, edges_of(shuffled(random, from_to(0, n - 1)), width));
}

void prove() {
    PROVE(check(3, {{0, 2}, {1, 2}}, {{1}, {2}, {0}}) == "");
    PROVE(check(3, {{0, 2}, {1, 2}}, {{0, 1, 2}}) != "");
    PROVE(check(3, {{0, 2}, {1, 2}}, {{2, 0}, {1}}) != "");
    PROVE(valid(6, {{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 3}, {1, 4}, {2, 5}}));
    PROVE(!valid(6, {{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 3}, {2, 5}}));
    const auto smaller = [](auto& a, auto& b, auto& random, double scale) {
        generate(a, b, random, scale / 2);
    };
    PROVE(always(smaller, valid, 6,
                 vector<vector<int>>{{0, 1}, {1, 2}, {3, 4}, {4, 5}, {0, 3}, {1, 4}, {2, 5}}));
}
