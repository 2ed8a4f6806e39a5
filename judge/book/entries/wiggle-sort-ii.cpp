// call: wiggleSort(int[] nums)
// examples: d7ba 5eea
// settles: 3637 c81e

string check(const vector<int>& nums, const vector<int>& received) {
    if (sorted(received) != sorted(nums)) return "it does not hold the same numbers";
    for (int i = 1; i < size_of(nums); ++i)
        if (i % 2 == 1 ? received[i] <= received[i - 1] : received[i] >= received[i - 1])
            return "item " + to_string(i) + " must be " + (i % 2 == 1 ? "above" : "below") +
                   " the one before";
    return "";
}

// The lower half must stay below the upper one, where they would meet.
bool valid(vector<int> nums) {
    nums = sorted(nums);
    const int lower = (size_of(nums) + 1) / 2, upper = size_of(nums) - lower;
    for (int i = 0; i < upper; ++i)
        if (nums[lower - 1 - i] >= nums.rbegin()[i]) return false;
    return true;
}

// A wiggle over few values, shuffled.
void generate(vector<int>& nums, mt19937_64& random, double) {
    const int top = magnitude(random, 1, 5000);
    for (int i = 0; i < size_of(nums); ++i)
        nums[i] = i % 2 == 1 ? between(random, nums[i - 1] + 1, top)
                             : between(random, 0, (i > 0 ? nums[i - 1] : top) - 1);
    mix(random, nums);
}

void prove() {
    PROVE(check({7, 7, 8, 9}, {7, 9, 7, 8}) == "" && check({7, 7, 8, 9}, {7, 8, 7, 9}) == "");
    PROVE(check({7, 8, 8, 9}, {7, 8, 8, 9}) != "" && check({7, 8}, {7, 9}) != "");
    PROVE(valid({7, 8, 8, 9}) && !valid({7, 8, 8}));
    PROVE(always(generate, valid, vector<int>(15)));
}
