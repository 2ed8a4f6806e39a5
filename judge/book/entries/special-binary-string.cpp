// call: makeLargestSpecial(String s)
// examples: 4f53 96fb
// settles: f6fe

bool valid(string s) {
    int lead = 0;
    for (char bit : s)
        if ((lead += bit == '1' ? 1 : -1) < 0) return false;
    return lead == 0;
}

void generate(string& s, mt19937_64& random, double) {
    s = brackets(random, (size_of(s) + 1) / 2);
    for (char& bit : s) bit = bit == '(' ? '1' : '0';
}

void prove() {
    PROVE(valid("101100"));
    PROVE(!valid("1001"));
    PROVE(always(generate, valid, string("101100")));
}
