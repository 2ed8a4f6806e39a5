// call: isPossible(int[] nums)
// examples: 2c8d 032f d128

// Runs of consecutive numbers, a few of them too short.
void generate(vector<int>& nums, mt19937_64& random, double) {
    const size_t length = nums.size();
    const int spread = magnitude(random, 1, 990);
    nums.clear();
    do {
        const int first = between(random, -spread, spread);
        for (int number : from_to(first, first + between(random, 2, 6))) nums.push_back(number);
    } while (nums.size() + 7 <= length);
    if (one_in(random, 2)) nums.erase(nums.begin() + index_in(random, nums));
    nums = sorted(nums);
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int> nums) { return nums.size() >= 3 && nums[0] + 2 == nums[2]; },
        vector<int>{9}));
}
