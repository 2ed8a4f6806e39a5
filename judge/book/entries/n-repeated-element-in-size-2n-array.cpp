// call: repeatedNTimes(int[] nums)
// examples: 6c81 c0ce dc0a
// settles: c157

bool valid(vector<int> nums) {
    return 2 * top_count(nums) == size_of(nums) && counts(nums).size() == nums.size() / 2 + 1;
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    const int n = size_of(nums) / 2;
    nums = shuffled(random, from_to(0, magnitude(random, n, 10000)));
    nums.resize(n + 1);
    nums.resize(2 * n, nums.back());
    mix(random, nums);
}

void prove() {
    PROVE(valid({7, 0, 9, 7}));
    PROVE(!valid({7, 9, 9, 7}));
    PROVE(always(generate, valid, vector<int>{7, 0, 9, 7}));
}
