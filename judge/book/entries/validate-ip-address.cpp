// call: validIPAddress(String queryIP)
// examples: 41b4 a486 7921

void generate(string& queryIP, mt19937_64& random, double) {
    const bool is_short = one_in(random, 2);
    queryIP = "";
    for (int left = (is_short ? 4 : 8) + (one_in(random, 8) ? between(random, -1, 1) : 0); left > 0; --left) {
        queryIP +=
            is_short
                ? to_string(one_in(random, 6) ? between(random, 254, 256) : magnitude(random, 0, 255)) + "."
                : word_of(random, between(random, 1, 4), "019afAF") + ":";
    }
    if (!one_in(random, 10)) queryIP.pop_back();
    if (one_in(random, 8)) queryIP.insert(index_in(random, queryIP), between(random, 1, 12), '1');
    if (one_in(random, 2)) slip(random, queryIP, string("0.:gGe"));
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& address) { return split(address, ':').size() == 8; }, string()));
}
