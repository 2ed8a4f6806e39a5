// call: getSneakyNumbers(int[] nums)
// examples: 6830 ae9f ab94
// settles: 06f9

bool valid(vector<int> nums) {
    return top_count(nums) == 2 && counts(nums).size() == nums.size() - 2;
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    nums = shuffled(random, from_to(0, size_of(nums) - 3));
    nums.insert(nums.end(), {nums[0], nums[1]});
    mix(random, nums);
}

void prove() {
    PROVE(valid({2, 0, 1, 2, 0}));
    PROVE(!valid({2, 0, 1, 2, 2}));
    PROVE(always(generate, valid, vector<int>{2, 0, 1, 2, 0}));
}
