// call: threeSumClosest(int[] nums, int target)
// examples: d112 69d2
// settles: d17c

// No two sums may be equally near on either side.
bool valid(const vector<int>& nums, int target) {
    bitset<6001> sums[4] = {1};
    for (int one : nums)
        for (int count = 3; count > 0; --count) sums[count] |= sums[count - 1] << (one + 1000);
    const auto is_sum = [&](int sum) { return abs(sum) <= 3000 && sums[3][sum + 3000]; };
    int gap = 0;
    while (!is_sum(target - gap) && !is_sum(target + gap)) ++gap;
    return gap == 0 || is_sum(target - gap) != is_sum(target + gap);
}

void generate(vector<int>& nums, int& target, mt19937_64& random, double) {
    target = pick(random, nums) + pick(random, nums) + pick(random, nums) + between(random, -3, 3);
    while (!valid(nums, target)) ++target;
}

void prove() {
    PROVE(valid({0, 0, 3, 5}, 5));
    PROVE(!valid({0, 0, 3, 5}, 4));
    PROVE(always(generate, valid, vector<int>{0, 0, 3, 5}, 4));
}
