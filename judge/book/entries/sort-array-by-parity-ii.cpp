// call: sortArrayByParityII(int[] nums)
// examples: a693 9e9b
// settles: 478d

string check(vector<int> nums, vector<int> received) {
    if (sorted(received) != sorted(nums)) return "it is not a rearrangement of nums";
    for (int i = 0; i < size_of(received); ++i)
        if (received[i] % 2 != i % 2) return "index " + to_string(i) + " has the wrong parity";
    return "";
}

bool valid(vector<int> nums) {
    return 2 * count_if(nums.begin(), nums.end(), [](int number) { return number % 2; }) == size_of(nums);
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    for (int i = 0; i < size_of(nums); ++i)
        if (nums[i] % 2 != i % 2) nums[i] += nums[i] > 0 ? -1 : 1;
    mix(random, nums);
    if (one_in(random, 4)) stable_partition(nums.begin(), nums.end(), [](int number) { return number % 2; });
}

void prove() {
    PROVE(check({9, 1, 6, 8}, {8, 9, 6, 1}) == "");
    PROVE(check({9, 1, 6, 8}, {9, 6, 1, 8}) != "");
    PROVE(valid({9, 1, 6, 8}));
    PROVE(!valid({9, 1, 6, 3}));
    PROVE(always(generate, valid, vector<int>{9, 1, 6, 8}));
}
