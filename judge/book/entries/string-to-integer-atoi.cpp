// call: myAtoi(String s)
// examples: bbf9 ba16 e1fc 2b1b 5d5f

void generate(string& s, mt19937_64& random, double scale) {
    const vector<string> edges = {"214748364", "922337203685477580", "429496729", ""};
    s = string(magnitude(random, 0, 4), ' ') + word_of(random, magnitude(random, 0, 2), "+-") +
        string(magnitude(random, 0, 24), '0') + pick(random, edges) +
        word_of(random, magnitude(random, 0, size_at(random, scale, 1, 140)), digits) +
        word_of(random, between(random, 0, 3), " .+-e7");
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s) { return atoll(s.c_str()) < INT_MIN; }, string()));
}
