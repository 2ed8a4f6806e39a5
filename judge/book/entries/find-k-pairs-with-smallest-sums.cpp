// call: kSmallestPairs(int[] nums1, int[] nums2, int k)
// examples: eae2 fd52

vector<long long> sums_of(const vector<vector<int>>& pairs) {
    vector<long long> sums;
    for (const vector<int>& pair : pairs) sums.push_back(total(pair));
    return sorted(sums);
}

string check(const vector<int>& nums1, const vector<int>& nums2, int k, const vector<vector<int>>& expected,
             const vector<vector<int>>& received) {
    auto firsts = counts(nums1), seconds = counts(nums2);
    for (const auto& [pair, times] : counts(received))
        if (pair.size() != 2 || times > 1LL * firsts[pair[0]] * seconds[pair[1]])
            return "it has a pair more often than the arrays do";
    return sums_of(received) == sums_of(expected) ? "" : "these are not the k smallest sums";
}

void prove() {
    PROVE(check({3, 4}, {6, 7}, 2, {{3, 6}, {3, 7}}, {{3, 6}, {4, 6}}) == "");
    PROVE(check({3, 4}, {6, 7}, 2, {{3, 6}, {3, 7}}, {{3, 6}, {4, 7}}) != "");
    PROVE(check({3, 4}, {6, 7}, 3, {{3, 6}, {3, 7}, {4, 6}}, {{3, 6}, {4, 6}, {4, 6}}) != "");
}
