// call: isIdealPermutation(int[] nums)
// examples: 142c 413c

// Swaps of neighbours, and at times one of wider reach.
void generate(vector<int>& nums, mt19937_64& random, double) {
    nums = sorted(nums);
    for (size_t i = 1; i < nums.size(); ++i)
        if (one_in(random, 2)) swap(nums[i - 1], nums[i]), ++i;
    const int at = index_in(random, nums);
    if (one_in(random, 2)) swap(nums[at], nums[max(0, at - between(random, 1, 2))]);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> nums) {
            return nums == vector{1, 0, 3, 2};
        },
        vector<int>{3, 2, 1, 0}));
}
