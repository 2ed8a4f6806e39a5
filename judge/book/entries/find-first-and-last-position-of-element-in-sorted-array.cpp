// call: searchRange(int[] nums, int target)
// examples: 6364 d45e 7a7b

void generate(vector<int>& nums, int& target, mt19937_64& random, double) {
    if (!nums.empty()) target = pick(random, nums);
}

void prove() {
    PROVE(always(
        generate, [](const vector<int>& nums, int target) { return has(nums, target); }, vector<int>{6, 8},
        7));
}
