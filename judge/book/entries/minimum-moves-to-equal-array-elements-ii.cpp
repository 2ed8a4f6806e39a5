// call: minMoves2(int[] nums)
// examples: aa17 757f

bool valid(vector<int> nums) {
    nums = sorted(nums);
    long long spread = 0;
    for (int i = 0; i < size_of(nums) / 2; ++i) spread += nums.rbegin()[i] - nums[i];
    return spread <= INT_MAX;
}

// The numbers draw nearer to one of them.
void generate(vector<int>& nums, mt19937_64& random, double) {
    const int centre = pick(random, nums);
    while (!valid(nums))
        for (int& one : nums) one = centre + (one - centre) / 8;
}

void prove() {
    PROVE(valid({-1'000'000'000, 1'000'000'000, 0}));
    PROVE(!valid({-1'000'000'000, 1'000'000'000, 0, 900'000'000}));
    PROVE(always(generate, valid, vector<int>{-1'000'000'000, 1'000'000'000, 0, 900'000'000}));
}
