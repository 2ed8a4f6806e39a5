// call: isAnagram(String s, String t)
// examples: 2fec 60da

void generate(string& s, string& t, mt19937_64& random, double) {
    t = shuffled(random, s);
    slip(random, t, s);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s, const string& t) { return s != t && sorted(s) == sorted(t); },
        string("melon"), string("x")));
}
