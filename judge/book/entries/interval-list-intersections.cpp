// call: intervalIntersection(int[][] firstList, int[][] secondList)
// examples: 2a7c 5e21
// settles: 23f6 b51d

bool valid(vector<vector<int>> first, vector<vector<int>> second) {
    const auto rises = [](const vector<int>& ends) { return ends == sorted(ends) && all_distinct(ends); };
    return rises(flattened(first)) && rises(flattened(second));
}

// Both lists span about the same stretch, so that they meet.
void generate(vector<vector<int>>& first, vector<vector<int>>& second, mt19937_64& random, double) {
    const int most = magnitude(random, 2 * max(first.size(), second.size()) + 2, 1e9);
    for (auto* list : {&first, &second}) {
        const vector<int> ends = distinct_integers(random, 2 * size_of(*list), 0, most);
        for (size_t i = 0; i < list->size(); ++i) (*list)[i] = {ends[2 * i], ends[2 * i + 1]};
    }
}

void prove() {
    PROVE(valid({{1, 4}, {6, 7}}, {}));
    PROVE(!valid({}, {{1, 4}, {4, 7}}));
    PROVE(always(generate, valid, vector<vector<int>>{{1, 4}, {6, 7}}, vector<vector<int>>{}));
}
