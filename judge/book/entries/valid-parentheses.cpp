// call: isValid(String s)
// examples: 92a4 1429 6d05 f7c6 14c8

void generate(string& s, mt19937_64& random, double scale) {
    s = brackets(random, size_at(random, scale, 1, 5000));
    vector<int> open;
    for (char& c : s) {
        const bool opens = c == '(';
        if (opens) open.push_back(between(random, 0, 2));
        c = (opens ? "([{" : ")]}")[open.back()];
        if (!opens) open.pop_back();
    }
    if (one_in(random, 4)) swap(pick(random, s), s[size_of(s) / 2]);
    if (one_in(random, 4)) s.erase(index_in(random, s), 1);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s) { return s.size() > 6 && counts(s)['['] == counts(s)[']']; },
        string()));
}
