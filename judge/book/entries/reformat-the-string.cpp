// call: reformat(String s)
// examples: 5237 02ec 2c54

string check(string s, string received) {
    const int alphabetic = count_if(s.begin(), s.end(), [](char c) { return c > '9'; });
    if (received.empty()) return abs(2 * alphabetic - size_of(s)) > 1 ? "" : "an arrangement exists";
    if (sorted(received) != sorted(s)) return "it is not a rearrangement of s";
    for (size_t i = 1; i < s.size(); ++i)
        if ((received[i] > '9') == (received[i - 1] > '9')) return "two neighbours are of one type";
    return "";
}

// About as many letters as digits.
void generate(string& s, mt19937_64& random, double) {
    const int half = size_of(s) / 2 + between(random, -1, 1);
    for (int i = 0; i < size_of(s); ++i) s[i] = pick(random, i < half ? lowercase : digits);
    mix(random, s);
}

void prove() {
    PROVE(check("xy78", "8x7y") == "");
    PROVE(check("xy78", "x78y") != "");
    PROVE(check("xy78", "") != "");
    PROVE(sometimes(
        generate, [](string s) { return sorted(s)[1] <= '9' && sorted(s)[2] > '9'; }, string("xxxx")));
}
