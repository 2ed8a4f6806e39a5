// call: compress(String[] chars)
// examples: f80e 604f 9a10

void generate(vector<char>& chars, mt19937_64& random, double) {
    const int length = min(2000, size_of(chars) + between(random, 0, 12));
    for (chars.clear(); size_of(chars) < length;) {
        const char c = pick(random, string("ab12Z#"));
        chars.insert(chars.end(), magnitude(random, 1, length - size_of(chars)), c);
    }
}

void prove() {
    PROVE(sometimes(
        generate, [](const vector<char>& chars) { return top_count(chars) > 9; }, vector<char>(9)));
}
