// call: findMatrix(int[] nums)
// examples: 5d88 9022
// settles: f33f

string check(vector<int> nums, vector<vector<int>> received) {
    if (sorted(flattened(received)) != sorted(nums)) return "it does not have just the elements of nums";
    for (const auto& row : received)
        if (!all_distinct(row)) return "a row repeats a number";
    return size_of(received) == top_count(nums) ? "" : "fewer rows are enough";
}

void prove() {
    PROVE(check({2, 2, 3}, {{2}, {3, 2}}) == "");
    PROVE(check({2, 2, 3}, {{2}, {3}, {2}}) != "");
    PROVE(check({2, 2, 3}, {{2, 2}, {3}}) != "");
}
