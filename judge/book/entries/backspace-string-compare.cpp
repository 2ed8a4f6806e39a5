// call: backspaceCompare(String s, String t)
// examples: 50b4 9bd1 f205

// Types one text twice, with corrections, of which some go too far.
void generate(string& s, string& t, mt19937_64& random, double) {
    t = s;
    for (string* typed : {&s, &t})
        for (int slips = between(random, 0, 3); slips > 0 && typed->size() < 199; --slips) {
            const string slip = word_of(random, 1, "ab#") + "#";
            typed->insert(between(random, 0, typed->size()), slip);
        }
}

void prove() {
    PROVE(sometimes(
        generate, [](string s, string t) { return s == "xy" && t.size() == 4; }, string("xy"), string("p")));
}
