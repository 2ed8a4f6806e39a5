// call: findPeakElement(int[] nums)
// examples: ed0e c98f

string check(const vector<int>& nums, int received) {
    if (received < 0 || received >= size_of(nums)) return "it is no index of nums";
    for (int other : {received - 1, received + 1})
        if (other >= 0 && other < size_of(nums) && nums[other] > nums[received])
            return "nums[" + to_string(other) + "] is greater";
    return "";
}

void prove() {
    PROVE(check({8, 4, 6}, 0) == "" && check({8, 4, 6}, 2) == "");
    PROVE(check({8, 4, 6}, 1) != "" && check({8, 4, 6}, 3) != "");
}
