// call: checkInclusion(String s1, String s2)
// examples: cba8 0e0d

void generate(string& s1, string& s2, mt19937_64& random, double) {
    s1 = shuffled(random, s2.substr(index_in(random, s2), s1.size()));
    if (one_in(random, 3)) pick(random, s1) = pick(random, s2);
}

void prove() {
    PROVE(sometimes(
        generate, [](string s1, string) { return s1 == "zy"; }, string("pq"), string("xyz")));
}
