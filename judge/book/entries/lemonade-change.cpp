// call: lemonadeChange(int[] bills)
// examples: 16a9 6cac

// Small bills come just often enough to keep the change going.
void generate(vector<int>& bills, mt19937_64& random, double) {
    int fives = 0;
    for (int& bill : bills) {
        const int change = bill == 10 ? 1 : bill == 20 ? between(random, 1, 3) : 0;
        if (fives < change) bill = 5;
        fives += bill == 5 ? 1 : -change;
    }
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> bills) {
            return bills == vector{5, 10, 5};
        },
        vector<int>{20, 10, 10}));
}
