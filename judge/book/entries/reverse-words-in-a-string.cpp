// call: reverseWords(String s)
// examples: c441 a5d0 ec3d
// settles: 218c

bool valid(const string& s) {
    return !only(s, " ");
}

void generate(string& s, mt19937_64& random, double) {
    const int rarity = between(random, 2, 6);
    for (char& c : s)
        if (one_in(random, rarity)) c = ' ';
    pick(random, s) = 'w';
}

void prove() {
    PROVE(valid(" x"));
    PROVE(!valid("  "));
    PROVE(always(generate, valid, string("  ")));
}
