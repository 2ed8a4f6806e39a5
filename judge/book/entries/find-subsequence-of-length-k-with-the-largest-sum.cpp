// call: maxSubsequence(int[] nums, int k)
// examples: ec51 4326 90d5

string check(vector<int> nums, int k, vector<int> received) {
    if (size_of(received) != k) return "it has the wrong length";
    int matched = 0;
    for (int number : nums) matched += matched < k && received[matched] == number;
    if (matched < k) return "it is not a subsequence of nums";
    nums = sorted(nums);
    return sorted(received) == vector<int>(nums.end() - k, nums.end()) ? "" : "a larger sum exists";
}

void prove() {
    PROVE(check({5, 9, 5, 1}, 2, {9, 5}) == "");
    PROVE(check({5, 9, 1}, 2, {9, 5}) != "");
    PROVE(check({5, 9, 1}, 2, {9, 1}) != "");
}
