// call: isNumber(String s)
// examples: a706 ceba adcb

void generate(string& s, mt19937_64& random, double) {
    const auto maybe = [&](const string& choices) { return word_of(random, between(random, 0, 1), choices); };
    const auto run = [&] { return word_of(random, magnitude(random, 0, 5), digits); };
    s = maybe("+-");
    s += run();
    s += maybe(".");
    s += run();
    if (s.empty() || one_in(random, 2)) {
        s += pick(random, string("eE"));
        s += maybe("+-");
        s += run();
    }
    slip(random, s, string("+-.eEfDx0"));
    if (one_in(random, 40)) s = pick(random, vector<string>{"inf", "-Infinity", "nan", "NaN", "0x1f"});
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s) { return has(s, '.') && has(s, 'e'); }, string()));
}
