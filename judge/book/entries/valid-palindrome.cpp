// call: isPalindrome(String s)
// examples: 81a6 d9a5 c465

void generate(string& s, mt19937_64& random, double) {
    string half = word_of(random, size_of(s) / 3 + 1, one_in(random, 2) ? "aAbB0P" : letters + digits);
    half += string(half.rbegin() + between(random, 0, 1), half.rend());
    slip(random, half, string("0Pa"));
    s = "";
    for (char c : half) {
        if (one_in(random, 3)) s += pick(random, string(" ,.:_`@["));
        s += one_in(random, 2) ? tolower(c) : toupper(c);
    }
    s = s.substr(0, 200000);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s) { return s[0] != s.back() && tolower(s[0]) == tolower(s.back()); },
        string(9, '?')));
}
