// call: countSegments(String s)
// examples: 4a68 fca9
// settles: 1ec5 5e50

const string alphabet = letters + digits + "!@#$%^&*()_+-=',.: ";
bool valid(const string& s) {
    return only(s, alphabet);
}

void generate(string& s, mt19937_64& random, double) {
    const int rarity = between(random, 1, 6);
    for (char& c : s) c = one_in(random, rarity) ? ' ' : pick(random, alphabet);
}

void prove() {
    PROVE(valid("x, y"));
    PROVE(!valid("x\ty"));
    PROVE(always(generate, valid, string("~~~")));
}
