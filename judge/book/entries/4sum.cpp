// call: fourSum(int[] nums, int target)
// examples: f010 61a3

// The target is a sum of four, perhaps only after it has wrapped around.
void generate(vector<int>& nums, int& target, mt19937_64& random, double) {
    const vector<int> mixed = shuffled(random, nums);
    const int sum = accumulate(mixed.begin(), mixed.begin() + min(4, size_of(mixed)), 0LL);
    target = clamp(sum, -1'000'000'000, 1'000'000'000);
}

void prove() {
    PROVE(always(
        generate, [](const vector<int>&, int target) { return target == 26; }, vector<int>{5, 6, 7, 8}, 0));
}
