// call: isIsomorphic(String s, String t)
// examples: f299 e4c0 e3dd

// A letter for a letter, but that two may share one, or one place may differ.
void generate(string& s, string& t, mt19937_64& random, double) {
    vector<int> image = shuffled(random, from_to(32, 126));
    if (one_in(random, 4)) image[pick(random, s) % 95] = image[s[0] % 95];
    t = s;
    for (char& c : t) c = image[c % 95];
    if (one_in(random, 2)) slip(random, t, string(t));
}

void prove() {
    PROVE(sometimes(
        generate, [](const string&, const string& t) { return t[0] == t[2] && t[0] != t[1]; }, string("eve"),
        string("xyz")));
}
