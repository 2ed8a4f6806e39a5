// call: loudAndRich(int[][] richer, int[] quiet)
// examples: 6e99 82cf
// settles: 75d2

// Takes away those whom nobody left is richer than, until none is left.
bool valid(vector<vector<int>> richer, vector<int> quiet) {
    vector<vector<int>> poorer(quiet.size());
    vector<int> above(quiet.size()), gone;
    for (const auto& two : richer) {
        poorer[two[0]].push_back(two[1]);
        ++above[two[1]];
    }
    for (int person = 0; person < size_of(quiet); ++person)
        if (above[person] == 0) gone.push_back(person);
    for (size_t i = 0; i < gone.size(); ++i)
        for (int person : poorer[gone[i]])
            if (--above[person] == 0) gone.push_back(person);
    return gone.size() == quiet.size();
}

void generate(vector<vector<int>>& richer, vector<int>& quiet, mt19937_64& random, double) {
    const vector<int> order = shuffled(random, quiet);
    const int rarity = magnitude(random, 1, quiet.size());
    richer.clear();
    for (size_t i = 0; i < order.size(); ++i)
        for (size_t j = 0; j < i && richer.size() < 100000; ++j)
            if (one_in(random, rarity)) richer.push_back({order[j], order[i]});
    mix(random, richer);
}

void prove() {
    PROVE(valid({{0, 1}, {1, 2}}, {2, 0, 1}));
    PROVE(!valid({{0, 1}, {1, 2}, {2, 0}}, {2, 0, 1}));
    PROVE(always(generate, valid, vector<vector<int>>{{0, 1}, {1, 2}}, vector<int>{2, 0, 1}));
}
