// call: findAnagrams(String s, String p)
// examples: 22e9 9c62

void generate(string& s, string& p, mt19937_64& random, double) {
    p = shuffled(random, s.substr(index_in(random, s), p.size()));
}

void prove() {
    PROVE(sometimes(
        generate, [](const string&, const string& p) { return p.size() == 2 && only(p, "melon"); },
        string("melon"), string("qq")));
}
