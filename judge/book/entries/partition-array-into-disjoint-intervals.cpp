// call: partitionDisjoint(int[] nums)
// examples: da21 000e
// settles: 39a6 af9e

// Some prefix holds just the smallest elements.
bool valid(vector<int> nums) {
    const vector<int> least = sorted(nums);
    long long excess = 0;
    for (size_t i = 0; i + 1 < nums.size(); ++i)
        if ((excess += nums[i] - least[i]) == 0) return true;
    return false;
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    const int cut = between(random, 1, size_of(nums) - 1);
    const vector<int> all = sorted(nums);
    nums = shuffled(random, vector<int>(all.begin(), all.begin() + cut));
    for (int number : shuffled(random, vector<int>(all.begin() + cut, all.end()))) nums.push_back(number);
}

void prove() {
    PROVE(valid({4, 2, 4}));
    PROVE(!valid({4, 5, 2}));
    PROVE(always(generate, valid, vector<int>{4, 2, 4}));
}
