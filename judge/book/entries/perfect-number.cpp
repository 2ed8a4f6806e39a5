// call: checkPerfectNumber(int num)
// examples: e815 6ba9

// Even perfect numbers have this form, and so have their near misses.
void generate(int& num, mt19937_64& random, double) {
    const int power = 1 << between(random, 1, 12);
    if (one_in(random, 4)) num = power * (2 * power - 1);
}

void prove() {
    PROVE(sometimes(
        generate, [](int num) { return num == 496; }, 7));
}
