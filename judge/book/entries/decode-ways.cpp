// call: numDecodings(String s)
// examples: 9bf7 d1f2 2b7c
// settles: 991a

bool valid(const string& s) {
    double before = 0, ways = 1;
    for (int i = 0; i < size_of(s); ++i) {
        const bool pairs = i > 0 && s[i - 1] != '0' && s.substr(i - 1, 2) <= "26";
        before = exchange(ways, (s[i] != '0') * ways + pairs * before);
    }
    return ways <= INT_MAX;
}

// A stray zero would make nearly every answer 0.
void generate(string& s, mt19937_64& random, double) {
    for (int i = 0; i < size_of(s); ++i)
        s[i] = pick(random, string(i > 0 && (s[i - 1] == '1' || s[i - 1] == '2') ? "0122679" : "11122367"));
}

void prove() {
    PROVE(valid(string(45, '1')));
    PROVE(!valid(string(46, '1')));
    PROVE(always(generate, valid, string(40, '0')));
}
