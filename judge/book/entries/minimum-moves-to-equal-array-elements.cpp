// call: minMoves(int[] nums)
// examples: a917 2516
// settles: ff71

long long excess(const vector<int>& nums) {
    return total(nums) - 1LL * size_of(nums) * sorted(nums)[0];
}
bool valid(const vector<int>& nums) {
    return excess(nums) <= INT_MAX;
}

// The numbers draw nearer to one of them.
void generate(vector<int>& nums, mt19937_64& random, double) {
    const int centre = pick(random, nums);
    while (!valid(nums))
        for (int& one : nums) one = centre + (one - centre) / 8;
}

void prove() {
    PROVE(valid({-1'000'000'000, 1'000'000'000}));
    PROVE(!valid({-1'000'000'000, 1'000'000'000, 0}));
    PROVE(always(generate, valid, vector<int>{-1'000'000'000, 1'000'000'000, 0}));
}
