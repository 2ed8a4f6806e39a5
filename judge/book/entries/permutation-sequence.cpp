// call: getPermutation(int n, int k)
// examples: 60a5 a4ee 6dba
// settles: 3fed

bool valid(int n, int k) {
    return k >= 1 && k <= lround(tgamma(n + 1));
}

void generate(int& n, int& k, mt19937_64& random, double) {
    const int last = lround(tgamma(n + 1));
    k = one_in(random, 8) ? last : between(random, 1, last);
}

void prove() {
    PROVE(valid(5, 120));
    PROVE(!valid(5, 121) && !valid(5, 0));
    PROVE(always(generate, valid, 6, -1));
}
