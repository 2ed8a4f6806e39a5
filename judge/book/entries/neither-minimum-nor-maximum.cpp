// call: findNonMinOrMax(int[] nums)
// examples: af05 a35d cc97

string check(vector<int> nums, int received) {
    if (nums.size() < 3) return received == -1 ? "" : "there is no such number";
    if (!has(nums, received)) return "it is not in nums";
    return received == sorted(nums).front() || received == sorted(nums).back()
               ? "it is the least or the greatest"
               : "";
}

void prove() {
    PROVE(check({9, 5, 7, 6}, 7) == "");
    PROVE(check({9, 5, 7, 6}, 9) != "");
    PROVE(check({9, 5, 7, 6}, 8) != "");
}
