// call: isUgly(int n)
// examples: 137d 5c30 2b56

void generate(int& n, mt19937_64& random, double) {
    const int most = magnitude(random, 1, INT_MAX / 5);
    for (n = pick(random, vector<int>{1, 1, 1, 7, 11, -1}); abs(n) < most;)
        n *= pick(random, vector<int>{2, 3, 5});
}

void prove() {
    PROVE(sometimes(
        generate, [](int n) { return n > 0 && n % 30 == 0 && n % 7 != 0; }, 0));
}
