// call: isMatch(String s, String p)
// examples: 49a9 2835

// The text is written to fit the pattern, or nearly.
void generate(string& s, string& p, mt19937_64& random, double scale) {
    const string alphabet = few_of(random, lowercase);
    p = word_of(random, size_at(random, scale, 0, 2000), alphabet + "?" + string(between(random, 1, 3), '*'));
    s = "";
    for (char c : p)
        s += islower(c) ? string(1, c) : word_of(random, c == '?' ? 1 : magnitude(random, 0, 3), alphabet);
    s = s.substr(0, 2000);
    slip(random, s, alphabet);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s, const string& p) { return p.size() > 9 && s.back() == p.back(); },
        string(), string()));
}
