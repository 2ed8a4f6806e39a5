// call: nthSuperUglyNumber(int n, int[] primes)
// examples: c8fa abdc
// settles: aca0

// Whether n products of the primes fit in an int. Each call makes one, from the primes before `count`.
bool has_enough(const vector<int>& primes, int count, long long product, int& lacking) {
    if (--lacking == 0) return true;
    for (int i = 0; i < count && product * primes[i] <= INT_MAX; ++i)
        if (has_enough(primes, i + 1, product * primes[i], lacking)) return true;
    return false;
}

bool valid(int n, const vector<int>& primes) {
    return has_enough(sorted(primes), size_of(primes), 1, n);
}

void generate(int& n, vector<int>& primes, mt19937_64& random, double) {
    int lacking = n;
    if (!has_enough(sorted(primes), size_of(primes), 1, lacking))
        n = one_in(random, 3) ? n - lacking : between(random, 1, n - lacking);
}

void prove() {
    PROVE(valid(31, {2}));
    PROVE(!valid(32, {2}));
    PROVE(always(generate, valid, 5000, vector<int>{3, 11}));
}
