// call: restoreIpAddresses(String s)
// examples: 9663 6aca c5d5

void generate(string& s, mt19937_64& random, double) {
    s = "";
    for (int part = 0; part < 4; ++part)
        s += to_string(one_in(random, 4) ? between(random, 254, 257) : magnitude(random, 0, 255));
}

void prove() {
    PROVE(always(
        generate, [](const string& s) { return s.size() >= 4 && s.size() <= 12; }, string()));
}
