// call: canCompleteCircuit(int[] gas, int[] cost)
// examples: 606d e120
// settles: 7561

// The starts that work are where the running balance is lowest.
bool valid(const vector<int>& gas, const vector<int>& cost) {
    vector<int> balances = {0};
    for (int i = 0; i < size_of(gas); ++i) balances.push_back(balances.back() + gas[i] - cost[i]);
    const int surplus = balances.back();
    int starts = 0, lowest = surplus + *min_element(balances.begin(), balances.end());
    for (int i = size_of(gas) - 1; i >= 0; --i) {
        starts += balances[i] <= lowest;
        lowest = min(lowest, balances[i]);
    }
    return starts <= 1;
}

// The costs add up to about as much as the gas.
void generate(vector<int>& gas, vector<int>& cost, mt19937_64& random, double) {
    settle(random, cost, total(gas) + magnitude(random, 0, 2) * between(random, -1, 1), 0, 10000);
}

void prove() {
    PROVE(valid({1, 6}, {5, 2}) && valid({1, 1}, {5, 2}));
    PROVE(!valid({6, 6}, {5, 2}) && !valid({6, 6}, {6, 6}));
    PROVE(sometimes(
        generate, [](const vector<int>& gas, const vector<int>& cost) { return total(gas) == total(cost); },
        vector<int>{80, 9}, vector<int>{1, 1}));
}
