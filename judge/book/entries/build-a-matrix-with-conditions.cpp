// call: buildMatrix(int k, int[][] rowConditions, int[][] colConditions)
// examples: 18f7 20e6

string check(int k, vector<vector<int>> above, vector<vector<int>> left, vector<vector<int>> expected,
             vector<vector<int>> received) {
    if (received.empty()) return expected.empty() ? "" : "a matrix exists";
    if (!has_shape(received, k, k)) return "it has the wrong shape";
    vector<int> cells = flattened(received), filled;
    copy_if(cells.begin(), cells.end(), back_inserter(filled), [](int cell) { return cell != 0; });
    if (sorted(filled) != from_to(1, k)) return "it does not have each of 1 to k once";
    vector<int> place(k + 1);
    for (int i = 0; i < k * k; ++i) place[cells[i]] = i;
    for (const auto& two : above)
        if (place[two[0]] / k >= place[two[1]] / k)
            return to_string(two[0]) + " is not above " + to_string(two[1]);
    for (const auto& two : left)
        if (place[two[0]] % k >= place[two[1]] % k)
            return to_string(two[0]) + " is not left of " + to_string(two[1]);
    return "";
}

// Each list of conditions agrees with some order.
void generate(int& k, vector<vector<int>>& above, vector<vector<int>>& left, mt19937_64& random, double) {
    for (auto* conditions : {&above, &left}) {
        const vector<int> rank = shuffled(random, from_to(0, k));
        for (auto& two : *conditions)
            if (rank[two[0]] > rank[two[1]]) swap(two[0], two[1]);
    }
}

void prove() {
    PROVE(check(3, {{1, 2}}, {{2, 1}}, {{0, 1, 0}, {2, 0, 0}, {0, 0, 3}},
                {{3, 0, 1}, {0, 0, 0}, {0, 2, 0}}) == "");
    PROVE(check(3, {{1, 2}}, {{2, 1}}, {{0, 1, 0}, {2, 0, 0}, {0, 0, 3}},
                {{2, 1, 0}, {0, 0, 0}, {0, 0, 3}}) != "");
    PROVE(check(3, {{1, 2}}, {{2, 1}}, {{0, 1, 0}, {2, 0, 0}, {0, 0, 3}}, {}) != "");
    PROVE(sometimes(
        generate, [](int, vector<vector<int>> above, vector<vector<int>>) { return above[0] == above[1]; }, 2,
        vector<vector<int>>{{1, 2}, {2, 1}}, vector<vector<int>>{{1, 2}}));
}
