// call: numSquarefulPerms(int[] nums)
// examples: bb18 8346

// A chain in which neighbours add up to squares.
void generate(vector<int>& nums, mt19937_64& random, double) {
    nums[0] = magnitude(random, 0, 1e9);
    for (size_t i = 1; i < nums.size(); ++i) {
        const long long root = ceil(sqrt(nums[i - 1])) + between(random, 0, 3);
        nums[i] = i > 1 && one_in(random, 3) ? nums[i - 2] : root * root - nums[i - 1];
    }
    mix(random, nums);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> nums) { return nums[0] > 9 && pow(lround(sqrt(total(nums))), 2) == total(nums); },
        vector<int>{1, 1}));
}
