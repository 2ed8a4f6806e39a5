// call: uniquePaths(int m, int n)
// examples: b7b6 6de8
// settles: e1cc

bool valid(int m, int n) {
    return lgamma(m + n - 1) - lgamma(m) - lgamma(n) <= log(2e9);
}

void generate(int& m, int& n, mt19937_64& random, double) {
    for (int& side = one_in(random, 2) ? m : n; !valid(m, n);) --side;
}

void prove() {
    PROVE(valid(17, 18));
    PROVE(!valid(18, 18));
    PROVE(always(generate, valid, 90, 80));
}
