// call: rearrangeArray(int[] nums)
// examples: 9b1f 5712

string check(vector<int> nums, vector<int> received) {
    if (sorted(received) != sorted(nums)) return "it is not a rearrangement of nums";
    for (size_t i = 1; i + 1 < received.size(); ++i)
        if (received[i - 1] + received[i + 1] == 2 * received[i])
            return "index " + to_string(i) + " is the average of its neighbours";
    return "";
}

void prove() {
    PROVE(check({4, 6, 8}, {6, 4, 8}) == "");
    PROVE(check({4, 6, 8}, {8, 6, 4}) != "");
}
