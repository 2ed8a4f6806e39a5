// call: getResults(int[][] queries)
// examples: fdb4 c05f
// settles: 27ba 28e2 c711 e83c

bool valid(vector<vector<int>> queries) {
    vector<int> obstacles;
    for (const auto& query : queries) {
        if (size_of(query) != query[0] + 1 || !all_between(query, 1, min(50000, 3 * size_of(queries))))
            return false;
        if (query[0] == 1) obstacles.push_back(query[1]);
    }
    return all_distinct(obstacles) && obstacles.size() < queries.size();
}

void generate(vector<vector<int>>& queries, mt19937_64& random, double) {
    const int most = min(50000, 3 * size_of(queries)), rarity = between(random, 2, 6);
    vector<int> free = shuffled(random, from_to(1, most));
    for (auto& query : queries) {
        query = {2, between(random, 1, most), int(magnitude(random, 1, most))};
        if (&query == &queries.back() || free.empty() || !one_in(random, rarity)) continue;
        query = {1, free.back()};
        free.pop_back();
    }
}

void prove() {
    PROVE(valid({{1, 4}, {2, 6, 3}}));
    PROVE(!valid({{1, 4}, {1, 4}, {2, 6, 3}}));
    PROVE(!valid({{1, 3}}));
    PROVE(!valid({{2, 4, 1}}));
    PROVE(always(generate, valid, vector<vector<int>>{{1, 4}, {2, 6, 3}}));
}
