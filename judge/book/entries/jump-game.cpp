// call: canJump(int[] nums)
// examples: 59b9 5309

// Short jumps and a few zeros, so that either answer is likely.
void generate(vector<int>& nums, mt19937_64& random, double) {
    const int longest = magnitude(random, 1, 2 + bit_width(nums.size()) * 3);
    for (int& jump : nums) jump = between(random, 0, longest);
}

void prove() {
    PROVE(sometimes(
        generate, [](const vector<int>& nums) { return has(nums, 0); }, vector<int>(9, 5000)));
}
