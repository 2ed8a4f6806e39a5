// call: xorGame(int[] nums)
// examples: 3851 a78f 2bd8

void generate(vector<int>& nums, mt19937_64& random, double) {
    if (one_in(random, 2)) nums[0] = accumulate(nums.begin() + 1, nums.end(), 0, bit_xor<>());
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int> nums) { return nums[0] == 3; }, vector<int>{9, 1, 2}));
}
