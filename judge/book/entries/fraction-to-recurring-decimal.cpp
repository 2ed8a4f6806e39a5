// call: fractionToDecimal(int numerator, int denominator)
// examples: b639 d4ef 4ce7
// settles: 3f96

bool valid(int numerator, int denominator) {
    const long long below = abs(1LL * denominator);
    set<long long> rests;
    for (long long rest = abs(1LL * numerator) % below; rest != 0 && rests.insert(rest).second;
         rest = rest * 10 % below)
        if (rests.size() > 9980) return false;
    return true;
}

void generate(int& numerator, int& denominator, mt19937_64& random, double) {
    if (valid(numerator, denominator)) return;
    denominator = magnitude(random, 1, 9000) * (one_in(random, 2) ? 1 : -1);
    while (abs(denominator) < 400'000'000 && !one_in(random, 5)) denominator *= one_in(random, 2) ? 2 : 5;
}

// Reads "-12.3(45)" as its sign, and its digits with the period written out far enough to tell any two apart.
string written_out(const string& text) {
    Reader reader(text);
    if (!reader.run("-" + digits)) return "";
    string all = reader.word + ".";
    if (reader.take(".")) {
        const bool has_digits = reader.run(digits);
        all += reader.word;
        if (reader.take("(") && reader.run(digits) && !only(reader.word, "0") && reader.take(")")) {
            while (all.size() < 40000) all += reader.word;
        } else if (!has_digits || text.back() == '0' || has(text, '(')) {
            return "";
        }
    }
    return reader.done() ? all.substr(0, 40000) : "";
}

string check(int numerator, int denominator, const string& expected, const string& received) {
    return written_out(received) == written_out(expected) ? "" : "it is not that fraction, written as asked";
}

void prove() {
    PROVE(check(1, 6, "0.1(6)", "0.16(66)") == "");
    PROVE(check(1, 6, "0.1(6)", "0.(16)") != "" && check(1, 6, "0.1(6)", "0.1(6") != "");
    PROVE(check(1, 4, "0.25", "0.25(0)") != "" && check(0, -4, "0", "-0") != "" &&
          check(4, 4, "1", "1.") != "");
    PROVE(valid(1, INT_MIN) && !valid(1, INT_MAX));
    PROVE(always(generate, valid, 1, 10007));
}
