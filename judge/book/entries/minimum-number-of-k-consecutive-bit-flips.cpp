// call: minKBitFlips(int[] nums, int k)
// examples: ac09 46d3 b85e

// All ones after some flips.
void generate(vector<int>& nums, int& k, mt19937_64& random, double) {
    const int n = size_of(nums);
    vector<int> starts(n);
    for (int i = 0, flips = 0; i < n; ++i) {
        starts[i] = i + k <= n && one_in(random, 2);
        flips += starts[i] - (i >= k ? starts[i - k] : 0);
        nums[i] = 1 - flips % 2;
    }
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> nums, int) {
            return nums == vector{0, 1, 0};
        },
        vector<int>{0, 1, 1}, 2));
}
