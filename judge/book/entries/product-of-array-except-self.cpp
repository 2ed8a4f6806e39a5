// call: productExceptSelf(int[] nums)
// examples: d159 4254
// settles: 7ca7 a119

bool fits(const vector<int>& nums) {
    double product = 1;
    for (int one : nums)
        if (product *= one; product < INT_MIN || product > INT_MAX) return false;
    return true;
}

// With one zero, the product of all the rest is an answer.
bool valid(vector<int> nums) {
    if (!fits(nums) || !fits(vector<int>(nums.rbegin(), nums.rend()))) return false;
    const auto zeros = erase(nums, 0);
    const double product = accumulate(nums.begin(), nums.end(), 1.0, multiplies());
    return zeros > 1 || abs(product) <= INT_MAX;
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    double product = 1;
    int zeros = magnitude(random, 0, 2);
    for (int& one : nums) {
        if (one == 0 ? zeros-- <= 0 : abs(product * one) > INT_MAX) one = one_in(random, 2) ? 1 : -1;
        product *= one == 0 ? 1 : one;
    }
    mix(random, nums);
}

void prove() {
    PROVE(valid({20, 20, 20, 20, 0, 20, 20, 20, 20, 0}));
    PROVE(!valid({20, 20, 20, 20, 0, 20, 20, 20, 20}) && !valid(vector<int>(9, 20)));
    PROVE(always(generate, valid, vector<int>(40, 29)));
}
