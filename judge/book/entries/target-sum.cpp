// call: findTargetSumWays(int[] nums, int target)
// examples: 9738 8dc3

void generate(vector<int>& nums, int& target, mt19937_64& random, double) {
    target = 0;
    for (int number : nums) target += one_in(random, 2) ? number : -number;
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int>, int target) { return target == 13; }, vector<int>{7, 20}, 1));
}
