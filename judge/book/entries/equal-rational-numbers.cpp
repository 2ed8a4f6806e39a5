// call: isRationalEqual(String s, String t)
// examples: ee7a 8854 8856
// settles: 02ae 695e 8903 aa98 bd4d

bool is_rational(const string& number) {
    Reader in(number);
    if (!in.number(0, 9999)) return false;
    if (!in.take(".")) return in.done();
    if (in.run(digits) && in.word.size() > 4) return false;
    return in.done() || (in.take("(") && in.run(digits) && in.word.size() <= 4 && in.take(")") && in.done());
}

bool valid(string s, string t) {
    return is_rational(s) && is_rational(t);
}

// Two spellings of one number, or of two that are close.
void generate(string& s, string& t, mt19937_64& random, double scale) {
    const int most = size_at(random, scale, 1, 4), whole = magnitude(random, 0, 9998);
    const string alphabet = pick(random, vector<string>{"9", "0", "09", digits});
    const string fixed_alphabet = one_in(random, 2) ? alphabet : digits;
    string fixed = word_of(random, between(random, 0, most), fixed_alphabet);
    string cycle = word_of(random, between(random, 1, most), alphabet);
    const auto spelt = [&] { return to_string(whole) + "." + fixed + "(" + cycle + ")"; };
    s = spelt();
    if (cycle.size() <= 2 && one_in(random, 2)) cycle += cycle;
    for (; fixed.size() < 4 && one_in(random, 2); cycle = cycle.substr(1) + cycle[0]) fixed += cycle[0];
    if (one_in(random, 3)) pick(random, cycle) = pick(random, digits);
    t = spelt();
    if (one_in(random, 2)) {
        const int places = size_of(fixed);
        t = to_string(stoll("0" + to_string(whole) + fixed) + (cycle[0] == '9'));
        t.insert(0, max(0, places + 1 - size_of(t)), '0');
        if (places > 0 || one_in(random, 2)) t.insert(t.size() - places, ".");
    }
    if (one_in(random, 2)) swap(s, t);
}

void prove() {
    PROVE(valid("7.", "70.07(007)"));
    PROVE(!valid("07", "7"));
    PROVE(!valid("7.()", "7"));
    PROVE(always(generate, valid, string("7."), string("70.07(007)")));
}
