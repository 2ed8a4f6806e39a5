// call: checkRecord(String s)
// examples: 1afe 1324

// Mostly present, so that the award hangs on a day or two.
void generate(string& s, mt19937_64& random, double) {
    const string marks = one_in(random, 2) ? "LP" : "P";
    for (size_t i = 0; i < s.size(); ++i) s[i] = i % 3 == 0 ? 'P' : pick(random, marks);
    for (int slips = between(random, 0, 3); slips > 0; --slips) pick(random, s) = pick(random, string("AL"));
}

void prove() {
    PROVE(sometimes(
        generate, [](string s) { return counts(s)['A'] == 1; }, string("AAAAAA")));
}
