// call: isPowerOfFour(int n)
// examples: 7094 67cc 5c30

void generate(int& n, mt19937_64& random, double) {
    n = 1 << between(random, 0, 30);
    if (one_in(random, 3)) n = one_in(random, 2) ? -n : n | 1 << between(random, 0, 30);
}

void prove() {
    PROVE(sometimes(
        generate, [](int n) { return n > 99 && has_single_bit<unsigned>(n); }, 0));
}
