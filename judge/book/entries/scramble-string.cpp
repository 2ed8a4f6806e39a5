// call: isScramble(String s1, String s2)
// examples: d7ce 214e c9ec

void scramble(mt19937_64& random, string::iterator from, string::iterator to) {
    if (to - from < 2) return;
    auto cut = from + between(random, 1, to - from - 1);
    if (one_in(random, 2)) cut = rotate(from, cut, to);
    scramble(random, from, cut);
    scramble(random, cut, to);
}

void generate(string& s1, string& s2, mt19937_64& random, double) {
    s2 = s1;
    scramble(random, s2.begin(), s2.end());
    if (one_in(random, 2)) mix(random, s2);
}

void prove() {
    PROVE(always(
        generate, [](const string& s1, const string& s2) { return sorted(s1) == sorted(s2); }, string("plum"),
        string("fig")));
}
