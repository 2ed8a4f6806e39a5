// call: findDifferentBinaryString(String[] nums)
// examples: 68f3 5962 a920
// settles: 57fa d137
// assume: nums[i] consists of '0' and '1'.

string check(vector<string> nums, string received) {
    if (received.size() != nums.size() || !only(received, "01")) return "it is not n binary digits";
    return has(nums, received) ? "it is in nums" : "";
}

void prove() {
    PROVE(check({"11", "10"}, "01") == "");
    PROVE(check({"11", "10"}, "10") != "");
    PROVE(check({"11", "10"}, "02") != "");
}
