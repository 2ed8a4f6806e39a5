// call: findErrorNums(int[] nums)
// examples: e077 99dc

bool valid(vector<int> nums) {
    return all_between(nums, 1, size_of(nums)) && counts(nums).size() == nums.size() - 1;
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    nums = shuffled(random, from_to(1, size_of(nums)));
    nums[0] = nums[1];
    mix(random, nums);
    if (one_in(random, 4)) nums = sorted(nums);
}

void prove() {
    PROVE(valid({3, 1, 3}));
    PROVE(!valid({3, 1, 2}));
    PROVE(!valid({4, 1, 4}));
    PROVE(always(generate, valid, vector<int>{3, 1, 3}));
}
