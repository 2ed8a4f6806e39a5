// call: findLUSlength(String a, String b)
// examples: 2d7d fdc4 dabf

void generate(string& a, string& b, mt19937_64& random, double) {
    b = a.substr(one_in(random, 2) ? 0 : index_in(random, a));
}

void prove() {
    PROVE(sometimes(
        generate, [](string a, string b) { return a == b; }, string("xy"), string("p")));
}
