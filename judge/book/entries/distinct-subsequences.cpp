// call: numDistinct(String s, String t)
// examples: 071c 0e32
// settles: 227b

bool valid(const string& s, const string& t) {
    vector<double> ways(t.size() + 1);
    ways[0] = 1;
    for (char c : s)
        for (int i = size_of(t); i > 0; --i)
            if (t[i - 1] == c) ways[i] += ways[i - 1];
    return ways.back() <= INT_MAX;
}

// The fewer letters are left out, the fewer ways there are.
void generate(string& s, string& t, mt19937_64& random, double) {
    int left_out = between(random, 0, size_of(s) - 1);
    do {
        t = s;
        for (int i = 0; i < left_out; ++i) t.erase(index_in(random, t), 1);
        left_out /= 3;
    } while (!valid(s, t));
}

void prove() {
    PROVE(valid(string(33, 'x'), string(16, 'x')));
    PROVE(!valid(string(34, 'x'), string(17, 'x')));
    PROVE(always(generate, valid, string(60, 'x'), string()));
}
