// call: longestCommonPrefix(String[] strs)
// examples: 55ae fc6d

void generate(vector<string>& strs, mt19937_64& random, double) {
    const string model = pick(random, strs);
    const int shared = between(random, 0, size_of(model));
    for (string& one : strs)
        one = (model.substr(0, between(random, shared, size_of(model))) + one).substr(0, 200);
}

void prove() {
    PROVE(sometimes(
        generate, [](const vector<string>& strs) { return strs[0][0] == strs[1][0]; },
        vector<string>{"oak", "elm"}));
}
