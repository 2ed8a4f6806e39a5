// call: isPalindrome(int x)
// examples: 82ae 2256 7ecc

void generate(int& x, mt19937_64& random, double) {
    const string half = to_string(magnitude(random, 1, 21473));
    string whole = half + string(half.rbegin() + between(random, 0, 1), half.rend());
    slip(random, whole, digits);
    x = min<long long>(stoll(whole), INT_MAX) * (one_in(random, 8) ? -1 : 1);
}

void prove() {
    PROVE(sometimes(
        generate, [](int x) { return x > 1000 && to_string(x)[0] == to_string(x).back(); }, 0));
}
