// call: isPowerOfThree(int n)
// examples: 5031 dfd7 ff71

void generate(int& n, mt19937_64& random, double) {
    n = lround(pow(3, between(random, 0, 19)));
    if (one_in(random, 2))
        n = one_in(random, 2) ? n + between(random, -3, 3) : n / 3 * between(random, -3, 5);
}

void prove() {
    PROVE(sometimes(
        generate, [](int n) { return n > 100 && 1162261467 % n == 0; }, 0));
}
