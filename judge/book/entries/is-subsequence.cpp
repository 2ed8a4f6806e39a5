// call: isSubsequence(String s, String t)
// examples: 802f 2295

void generate(string& s, string& t, mt19937_64& random, double) {
    const int length = min(size_of(s), size_of(t));
    s = "";
    for (int at : distinct_integers(random, length, 0, size_of(t) - 1)) s += t[at];
    slip(random, s, t);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s, const string&) { return s == "mn"; }, string("qq"), string("men")));
}
