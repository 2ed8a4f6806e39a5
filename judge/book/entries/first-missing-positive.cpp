// call: firstMissingPositive(int[] nums)
// examples: 8980 76c5 363c

// The numbers from 1 up, but for a few of those that were drawn.
void generate(vector<int>& nums, mt19937_64& random, double) {
    const vector<int> drawn = exchange(nums, shuffled(random, from_to(1, size_of(nums))));
    for (int left = magnitude(random, 0, size_of(nums)); left > 0; --left)
        pick(random, nums) = pick(random, one_in(random, 2) ? drawn : nums);
}

void prove() {
    PROVE(sometimes(
        generate, [](const vector<int>& nums) { return has(nums, 1) && has(nums, 2) && has(nums, -7); },
        vector<int>(6, -7)));
}
