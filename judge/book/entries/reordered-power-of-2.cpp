// call: reorderedPowerOf2(int n)
// examples: 5c30 7ecc

void generate(int& n, mt19937_64& random, double) {
    if (one_in(random, 2)) n = stoi(shuffled(random, to_string(1 << between(random, 0, 29))));
}

void prove() {
    PROVE(sometimes(
        generate, [](int n) { return n > 9 && n % 2 == 1; }, 7));
}
