// call: repeatedStringMatch(String a, String b)
// examples: 36e5 5889

void generate(string& a, string& b, mt19937_64& random, double) {
    size_t at = index_in(random, a);
    for (char& letter : b) letter = a[at++ % a.size()];
    if (one_in(random, 4)) pick(random, b) = pick(random, a);
}

void prove() {
    PROVE(sometimes(
        generate, [](string, string b) { return b == "yxyxy"; }, string("xy"), string("ppppp")));
}
