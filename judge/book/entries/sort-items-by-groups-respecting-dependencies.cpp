// call: sortItems(int n, int m, int[] group, int[][] beforeItems)
// examples: 2b2d 9ff9
// settles: 05a1

string check(int n, int, vector<int> group, vector<vector<int>> before, vector<int> expected,
             vector<int> received) {
    if (received.empty()) return expected.empty() ? "" : "an order exists";
    if (sorted(received) != from_to(0, n - 1)) return "it does not have each item once";
    set<int> placed, begun;
    int current = -1;
    for (int item : received) {
        for (int earlier : before[item])
            if (!placed.count(earlier)) return to_string(earlier) + " must come before " + to_string(item);
        if (group[item] != -1 && group[item] != current && !begun.insert(group[item]).second)
            return "group " + to_string(group[item]) + " is split";
        current = group[item];
        placed.insert(item);
    }
    return "";
}

// The demands agree with one order, in which the groups may or may not be together.
void generate(int& n, int&, vector<int>& group, vector<vector<int>>& before, mt19937_64& random, double) {
    vector<int> order = shuffled(random, from_to(0, n - 1));
    if (!one_in(random, 4))
        stable_sort(order.begin(), order.end(), [&](int a, int b) { return group[a] < group[b]; });
    before.assign(n, {});
    const int reach = magnitude(random, 1, n);
    for (int i = 1; i < n; ++i) {
        set<int> earlier;
        for (int left = between(random, 0, 3); left > 0; --left)
            earlier.insert(order[between(random, max(0, i - reach), i - 1)]);
        before[order[i]].assign(earlier.begin(), earlier.end());
    }
}

void prove() {
    PROVE(check(3, 1, {0, -1, 0}, {{2}, {}, {}}, {2, 0, 1}, {1, 2, 0}) == "");
    PROVE(check(3, 1, {0, -1, 0}, {{2}, {}, {}}, {2, 0, 1}, {2, 1, 0}) != "");
    PROVE(check(3, 1, {0, -1, 0}, {{2}, {}, {}}, {2, 0, 1}, {0, 2, 1}) != "");
    PROVE(check(3, 1, {0, -1, 0}, {{2}, {}, {}}, {2, 0, 1}, {}) != "");
    PROVE(sometimes(
        generate,
        [](int, int, vector<int>, vector<vector<int>> before) { return flattened(before).size() == 3; }, 3, 1,
        vector<int>{0, 0, 0}, vector<vector<int>>{{1}, {0}, {}}));
}
