// call: wordPattern(String pattern, String s)
// examples: be5d d1e5 50cd

// A word for a letter, but that two may share one, or one place may differ.
void generate(string& pattern, string& s, mt19937_64& random, double) {
    vector<int> image = shuffled(random, from_to(0, 40));
    if (one_in(random, 4)) image[pick(random, pattern) - 'a'] = image[pattern[0] - 'a'];
    string meant = pattern;
    if (one_in(random, 2)) slip(random, meant, pattern);
    if (one_in(random, 8)) meant.resize(max(1, size_of(meant) + between(random, -1, 1)), meant[0]);
    s = "";
    for (char c : meant) s += (s.empty() ? "" : " ") + name_for(image[c - 'a']);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](const string&, const string& s) {
            return split(s, ' ').size() == 3 && split(s, ' ')[0] == split(s, ' ')[2];
        },
        string("eve"), string()));
}
