// call: originalDigits(String s)
// examples: 8d86 9a9e
// settles: ab15

const vector<string> names = {"zero", "two", "four", "six", "eight", "one", "three", "five", "seven", "nine"};
// In that order, each name has a letter that no later one has, so it can be taken as often as it fits.
bool valid(const string& s) {
    auto left = counts(s);
    for (int i = 0; i < 10; ++i) {
        const int times = left["zwuxgohfsi"[i]];
        for (char c : names[i])
            if ((left[c] -= times) < 0) return false;
    }
    return all_of(left.begin(), left.end(), [](auto& one) { return one.second == 0; });
}

void generate(string& s, mt19937_64& random, double) {
    const int length = min(size_of(s) + between(random, 0, 12), 99995);
    for (s = ""; size_of(s) < length;) s += pick(random, names);
    mix(random, s);
}

void prove() {
    PROVE(valid("xisenin"));
    PROVE(!valid("xisnin") && !valid("xise"));
    PROVE(always(generate, valid, string(30, 'e')));
}
