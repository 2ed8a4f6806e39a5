// call: repeatedSubstringPattern(String s)
// examples: 2ba3 6e87 9036

void generate(string& s, mt19937_64& random, double) {
    const string piece = s.substr(0, magnitude(random, 1, (size_of(s) + 1) / 2));
    const int copies = max(2, size_of(s) / size_of(piece));
    for (s = ""; size_of(s) < copies * size_of(piece);) s += piece;
    slip(random, s, piece);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s) { return s == "mememe"; }, string("melons")));
}
