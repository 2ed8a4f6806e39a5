// call: shortestPalindrome(String s)
// examples: ddbb eedc

// It starts with a palindrome, or nearly.
void generate(string& s, mt19937_64& random, double) {
    const int length = between(random, 0, size_of(s));
    reverse_copy(s.begin(), s.begin() + length / 2, s.begin() + length - length / 2);
    slip(random, s, string(s));
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s) { return s == "wxxw"; }, string("wxyz")));
}
