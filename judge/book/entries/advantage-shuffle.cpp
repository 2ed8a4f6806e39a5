// call: advantageCount(int[] nums1, int[] nums2)
// examples: 3e51 1bac

string check(vector<int> nums1, vector<int> nums2, vector<int> expected, vector<int> received) {
    if (sorted(received) != sorted(nums1)) return "it is not a rearrangement of nums1";
    const auto wins = [&](const vector<int>& ours) {
        return inner_product(ours.begin(), ours.end(), nums2.begin(), 0, plus<>(), greater<>());
    };
    if (wins(received) >= wins(expected)) return "";
    return "its advantage is " + to_string(wins(received)) + ", and " + to_string(wins(expected)) +
           " is possible";
}

void prove() {
    PROVE(check({5, 6, 1}, {2, 3, 9}, {5, 6, 1}, {6, 5, 1}) == "");
    PROVE(check({5, 6, 1}, {2, 3, 9}, {5, 6, 1}, {1, 5, 6}) != "");
}
