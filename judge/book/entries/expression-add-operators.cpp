// call: addOperators(String num, int target)
// examples: c3d9 448c ca63

// The target is what some choice of operators gives.
void generate(string& num, int& target, mt19937_64& random, double) {
    long long sum = 0, term = 1;
    for (size_t at = 0; at < num.size();) {
        const int length = magnitude(random, 1, 4);
        term *= stoi(num.substr(at, length));
        at += length;
        if (at >= num.size() || !one_in(random, 3)) sum += exchange(term, one_in(random, 2) ? 1 : -1);
    }
    target = sum;
}

void prove() {
    PROVE(sometimes(
        generate, [](const string&, int target) { return target == 16; }, string("79"), 0));
}
