// call: findMinMoves(int[] machines)
// examples: 9a05 a859 ae09

void generate(vector<int>& machines, mt19937_64& random, double) {
    const long long sum = total(machines);
    settle(random, machines, sum - sum % size_of(machines), 0, 100000);
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int> machines) { return total(machines) == 9; }, vector<int>{9, 0, 1}));
}
