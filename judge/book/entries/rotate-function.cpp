// call: maxRotateFunction(int[] nums)
// examples: 1e3f e51e
// settles: 991a

// Each rotation's value must fit, as solutions pass through them all.
bool valid(const vector<int>& nums) {
    const long long sum = total(nums), n = size_of(nums);
    long long value = 0;
    for (int i = 0; i < n; ++i) value += 1LL * i * nums[i];
    for (int i = n - 1; i >= 0 && abs(value) <= INT_MAX; --i) value += sum - n * nums[i];
    return abs(value) <= INT_MAX;
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    if (valid(nums)) return;
    for (int i = 0; i < size_of(nums); ++i) nums[i] = i % 2 == 1 ? -nums[i - 1] : between(random, -100, 100);
}

void prove() {
    PROVE(valid(vector<int>(6000, 100)));
    PROVE(!valid(vector<int>(7000, 100)));
    PROVE(always(generate, valid, vector<int>(7000, 100)));
}
