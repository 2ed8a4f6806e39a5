// call: calcEquation(String[][] equations, double[] values, String[][] queries)
// examples: cfe5 0c3a 6787
// settles: 6ad6 718a

// No two chains of equations may disagree, and no answer may be so large that rounding shows.
bool valid(const vector<vector<string>>& equations, const vector<double>& values,
           const vector<vector<string>>& queries) {
    map<string, pair<string, double>> known;  // each variable as a multiple of its group's first
    for (int i = 0; i < size_of(values); ++i) {
        for (const string& name : equations[i]) known.insert({name, {name, 1}});
        const auto above = known[equations[i][0]], below = known[equations[i][1]];
        const double factor = values[i] * below.second / above.second;
        if (above.first == below.first && abs(factor - 1) > 1e-13) return false;
        for (auto& [name, one] : known)
            if (one.first == above.first) one = {below.first, one.second * factor};
    }
    for (const vector<string>& query : queries)
        if (known.count(query[0]) && known.count(query[1]) &&
            known[query[0]].second > 1e7 * known[query[1]].second)
            return false;
    return true;
}

// Each variable has a hidden value, made of twos and fives so that the ratios are short.
void generate(vector<vector<string>>& equations, vector<double>& values, vector<vector<string>>& queries,
              mt19937_64& random, double) {
    const int count = between(random, 2, size_of(values) + 3);
    const vector<double> choices = {1, 1.25, 2, 2.5, 4, 5, 8, 10, 16, 20};
    vector<double> hidden(count);
    for (double& one : hidden) one = pick(random, choices);
    const auto name = [](int variable) {
        return name_for(variable % 2 == 0 ? variable / 2 : 26 + variable / 2);
    };
    for (int i = 0; i < size_of(values); ++i) {
        const int a = between(random, 0, count - 1), b = (a + between(random, 1, count - 1)) % count;
        equations[i] = {name(a), name(b)};
        values[i] = hidden[a] / hidden[b];
    }
    for (vector<string>& query : queries)
        query = {name(between(random, 0, count)), name(between(random, 0, count))};
}

void prove() {
    PROVE(valid({{"p", "q"}, {"q", "p"}}, {4, 0.25}, {{"p", "r"}}));
    PROVE(!valid({{"p", "q"}, {"q", "p"}}, {4, 4}, {{"p", "r"}}));
    PROVE(always(generate, valid, vector<vector<string>>(8), vector<double>(8), vector<vector<string>>(3)));
}
