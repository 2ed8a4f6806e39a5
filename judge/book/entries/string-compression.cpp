// call: compress(String[] chars)
// examples: 79a4 a814 4282
// settles: 3266

bool valid(const vector<char>& chars) {
    return all_of(chars.begin(), chars.end(), [](char c) { return isgraph(c); });
}

void generate(vector<char>& chars, mt19937_64& random, double) {
    const int length = min(2000, size_of(chars) + between(random, 0, 12));
    for (chars.clear(); size_of(chars) < length;) {
        const char c = pick(random, string("ab12Z#"));
        chars.insert(chars.end(), magnitude(random, 1, length - size_of(chars)), c);
    }
}

void prove() {
    PROVE(valid({'x', '%'}));
    PROVE(!valid({'x', ' '}));
    PROVE(always(generate, valid, vector<char>(9, ' ')));
}
