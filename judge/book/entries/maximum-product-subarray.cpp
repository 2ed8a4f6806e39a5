// call: maxProduct(int[] nums)
// examples: 8be0 9462
// settles: 4b78 d469

// Where a product would grow too large, or the size of the list.
int first_overflow(const vector<int>& nums, int from) {
    double low = 1, high = 1;
    for (; from < size_of(nums); ++from) {
        tie(low, high) = minmax({1.0, low * nums[from], high * nums[from]});
        if (low < INT_MIN || high > INT_MAX) break;
    }
    return from;
}

bool valid(const vector<int>& nums) {
    return first_overflow(nums, 0) == size_of(nums);
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    for (int at = 0; (at = first_overflow(nums, at)) < size_of(nums);) nums[at] = 0;
}

void prove() {
    PROVE(valid(vector<int>(31, -2)));
    PROVE(!valid(vector<int>(31, 2)));
    PROVE(always(generate, valid, vector<int>(50, -9)));
}
