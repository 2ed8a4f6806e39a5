// call: myPow(double x, int n)
// examples: 6396 58ce eb07

// Right methods round differently, so the answer must not hang on that.
bool valid(double x, int n) {
    const double size = abs(pow(x, n));
    return (x != 0 || n > 0) && size <= 1e4 && (abs(x) == 1 || size * abs(1.0 * n) < 1e10);
}

void generate(double& x, int& n, mt19937_64& random, double) {
    const double largest = min(99.0, pow(1e4, 1 / max(abs(1.0 * n), 1.0)));
    x = pow(largest, between(random, -1000, 1000) / 1000.0);
    x = round(x * 1e5) / (one_in(random, 2) ? 1e5 : -1e5);
    if (!valid(x, n)) x = -1;
}

void prove() {
    PROVE(valid(-1, INT_MIN) && valid(1.5, 20));
    PROVE(!valid(1.5, 30) && !valid(0, 0) && !valid(1.000000004, INT_MAX));
    PROVE(always(generate, valid, 0.0, -700));
}
