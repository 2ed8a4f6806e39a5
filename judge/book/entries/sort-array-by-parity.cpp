// call: sortArrayByParity(int[] nums)
// examples: d702 3e47

string check(vector<int> nums, vector<int> received) {
    if (sorted(received) != sorted(nums)) return "it is not a rearrangement of nums";
    const auto is_even = [](int number) { return number % 2 == 0; };
    return is_partitioned(received.begin(), received.end(), is_even) ? ""
                                                                     : "an even number follows an odd one";
}

void prove() {
    PROVE(check({7, 8, 6}, {6, 8, 7}) == "");
    PROVE(check({7, 8, 6}, {6, 7, 8}) != "");
}
