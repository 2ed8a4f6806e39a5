// call: isMatch(String s, String p)
// examples: 2504 4afc
// settles: 03af

bool valid(const string& s, const string& p) {
    return p[0] != '*' && p.find("**") == string::npos;
}

// The text is written to fit the pattern, or nearly.
void generate(string& s, string& p, mt19937_64& random, double scale) {
    const string alphabet = few_of(random, lowercase);
    s = p = "";
    for (const int length = size_at(random, scale, 1, 20); size_of(p) < length;) {
        const char piece = pick(random, alphabet + ".");
        const bool repeats = size_of(p) + 1 < length && one_in(random, 2);
        p += piece + string(repeats, '*');
        s += word_of(random, repeats ? between(random, 0, 3) : 1, piece == '.' ? alphabet : string(1, piece));
    }
    s.resize(clamp(size_of(s), 1, 20), 'a');
    slip(random, s, alphabet);
}

void prove() {
    PROVE(valid("x", "x*.*"));
    PROVE(!valid("x", "x**") && !valid("x", "*x"));
    PROVE(always(generate, valid, string(), string()));
}
