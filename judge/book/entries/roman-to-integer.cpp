// call: romanToInt(String s)
// examples: 0be1 1b45 59dc
// settles: 2f79

// For each place, from the thousands down, the ways to write its digit.
vector<string> spellings(int place) {
    vector<string> all = {"", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"};
    all.resize(place == 3 ? 4 : 10);
    for (string& one : all)
        for (char& c : one) c = "IVXLCDM"[2 * place + c - 'a'];
    return all;
}

bool valid(const string& s) {
    Reader reader(s);
    for (int place = 3; place >= 0; --place) {
        const vector<string> all = spellings(place);
        for (int digit = size_of(all) - 1; !reader.take(all[digit]) && digit > 0;) --digit;
    }
    return reader.done();
}

void generate(string& s, mt19937_64& random, double) {
    for (s = ""; s.empty();)
        for (int place = between(random, 1, 3); place >= 0; --place) s += pick(random, spellings(place));
}

void prove() {
    PROVE(valid("MMCDXLVIII") && valid("CMIX"));
    PROVE(!valid("IC") && !valid("VV") && !valid("XXXX"));
    PROVE(always(generate, valid, string()));
}
