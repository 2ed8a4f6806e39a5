// call: combinationSum4(int[] nums, int target)
// examples: 4c1d 66fe
// settles: 5f7d

bool valid(const vector<int>& nums, int target) {
    vector<double> ways(target + 1);
    ways[0] = 1;
    for (int sum = 1; sum <= target; ++sum)
        for (int one : nums)
            if (one <= sum) ways[sum] += ways[sum - one];
    return ways[target] <= INT_MAX;
}

void generate(vector<int>& nums, int& target, mt19937_64& random, double) {
    while (!valid(nums, target)) target = between(random, target / 2, target - 1);
}

void prove() {
    PROVE(valid({1, 2}, 45));
    PROVE(!valid({1, 2}, 46));
    PROVE(always(generate, valid, vector<int>{1, 2}, 900));
}
