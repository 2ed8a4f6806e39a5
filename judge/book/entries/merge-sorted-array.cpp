// call: merge(int[] nums1, int m, int[] nums2, int n)
// examples: fda8 b535 7b70
// settles: d282

bool valid(const vector<int>& nums1, int m, const vector<int>& nums2, int n) {
    return is_sorted(nums1.begin(), nums1.begin() + m) && nums2 == sorted(nums2) &&
           count(nums1.begin() + m, nums1.end(), 0) == n;
}

void generate(vector<int>& nums1, int& m, vector<int>& nums2, int& n, mt19937_64& random, double) {
    mix(random, nums1);
    sort(nums1.begin(), nums1.begin() + m);
    fill(nums1.begin() + m, nums1.end(), 0);
    nums2 = sorted(nums2);
}

void prove() {
    PROVE(valid({4, 8, 0}, 2, {5}, 1));
    PROVE(!valid({4, 8, 9}, 2, {5}, 1) && !valid({8, 4, 0}, 2, {5}, 1));
    PROVE(always(generate, valid, vector<int>{8, 4, 9, 9}, 2, vector<int>{6, 5}, 2));
}
