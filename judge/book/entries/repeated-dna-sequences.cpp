// call: findRepeatedDnaSequences(String s)
// examples: f6c9 d00e

void generate(string& s, mt19937_64& random, double) {
    for (int copies = between(random, 1, 3); copies > 0; --copies) {
        const string piece = s.substr(index_in(random, s), between(random, 9, 12));
        s.insert(one_in(random, 3) ? s.size() : index_in(random, s), piece);
    }
    s = s.substr(0, 100000);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s) { return s.rfind(s.substr(0, 10)) > 0; }, string("GATTACACCTGA")));
}
