// call: validPalindrome(String s)
// examples: 4fa7 98c5 11bd

// A palindrome that has lost a letter or two.
void generate(string& s, mt19937_64& random, double) {
    for (size_t i = 0; i < s.size() / 2; ++i) s[s.size() - 1 - i] = s[i];
    for (int lost = between(random, 1, 2); lost > 0 && s.size() > 1; --lost) s.erase(index_in(random, s), 1);
}

void prove() {
    PROVE(sometimes(
        generate, [](string s) { return s.size() == 4 && only(s, "xyz"); }, string("xyzpq")));
}
