// call: ambiguousCoordinates(String s)
// examples: ff78 2297 513b
// settles: 8f65

bool valid(string s) {
    return only(s.substr(1, s.size() - 2), digits);
}

void generate(string& s, mt19937_64& random, double) {
    s = "(" + word_of(random, size_of(s) - 2, one_in(random, 2) ? "001" : digits) + ")";
}

void prove() {
    PROVE(valid("(907)"));
    PROVE(!valid("(9.7)"));
    PROVE(always(generate, valid, string("(907)")));
}
