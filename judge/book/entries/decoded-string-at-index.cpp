// call: decodeAtIndex(String s, int k)
// examples: 7291 ad18 7a31
// settles: 5e96 8cda

long double length_of(const string& s) {
    long double length = 0;
    for (char c : s) length = isdigit(c) ? length * (c - '0') : length + 1;
    return length;
}

bool valid(string s, int k) {
    return k <= length_of(s) && length_of(s) < 0x1p63;
}

void generate(string& s, int& k, mt19937_64& random, double) {
    while (length_of(s) >= 0x1p63) pick(random, s) = pick(random, lowercase);
    k = magnitude(random, 1, min(length_of(s), 1e9L));
}

void prove() {
    PROVE(valid("xy3z", 7));
    PROVE(!valid("xy3z", 8));
    PROVE(!valid("x99999999999999999999", 1));
    PROVE(always(generate, valid, string("xy3z"), 7));
}
