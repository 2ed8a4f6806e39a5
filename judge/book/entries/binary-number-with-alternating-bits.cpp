// call: hasAlternatingBits(int n)
// examples: 3c56 6ba9 642d

void generate(int& n, mt19937_64& random, double) {
    if (one_in(random, 3)) n = 0x55555555 >> between(random, 0, 30);
    if (one_in(random, 4)) n |= 1 << between(random, 0, 30);
}

void prove() {
    PROVE(sometimes(
        generate, [](int n) { return n > 100 && (n & n >> 1) == 0; }, 7));
}
