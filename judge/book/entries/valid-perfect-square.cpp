// call: isPerfectSquare(int num)
// examples: 7094 2b56

void generate(int& num, mt19937_64& random, double) {
    const int root = 46341 - magnitude(random, 1, 46340), side = one_in(random, 2) ? root : 46341 - root;
    num = max(1, side * side + (one_in(random, 2) ? 0 : between(random, -1, 1)));
}

void prove() {
    PROVE(sometimes(
        generate, [](int num) { return num > 9999 && fmod(sqrt(num), 1) == 0; }, 2));
}
