// call: findTheDifference(String s, String t)
// examples: 4c6b 11a5

bool valid(string s, string t) {
    s = sorted(s), t = sorted(t);
    return includes(t.begin(), t.end(), s.begin(), s.end());
}

void generate(string& s, string& t, mt19937_64& random, double) {
    t = shuffled(random, s + pick(random, t));
}

void prove() {
    PROVE(valid("ox", "xoo"));
    PROVE(!valid("ox", "ooo"));
    PROVE(always(generate, valid, string("ox"), string("elk")));
}
