// call: findJudge(int n, int[][] trust)
// examples: 9846 af3e 5f3b
// settles: bd26 cae1

// Everybody trusts one person; then one pair may be lost, or added.
void generate(int& n, vector<vector<int>>& trust, mt19937_64& random, double) {
    const int judge = between(random, 1, n), other = between(random, 1, n);
    set<vector<int>> pairs;
    for (const auto& two : trust)
        if (two[0] != judge && pairs.size() < 8000) pairs.insert(two);
    for (int person = 1; person <= n; ++person)
        if (person != judge) pairs.insert({person, judge});
    if (one_in(random, 4)) pairs.erase({other, judge});
    if (other != judge && one_in(random, 4)) pairs.insert({judge, other});
    trust = shuffled(random, vector<vector<int>>(pairs.begin(), pairs.end()));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](int, vector<vector<int>> trust) {
            return sorted(trust) == vector<vector<int>>{{1, 3}, {2, 3}};
        },
        3, vector<vector<int>>{}));
}
