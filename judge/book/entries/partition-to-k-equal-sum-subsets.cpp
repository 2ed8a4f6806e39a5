// call: canPartitionKSubsets(int[] nums, int k)
// examples: 7fb7 90c5
// settles: 4cc1

// The sum divides by k, and the numbers are near enough in size to be shared out.
void generate(vector<int>& nums, int& k, mt19937_64& random, double) {
    const int n = size_of(nums), most = magnitude(random, n, 10000);
    vector<int> made(n);
    k = between(random, 1, max(1, n / 2));
    for (int& number : made) number = between(random, 1, most);
    if (one_in(random, 2)) {
        made.clear();
        for (int i = 0; i < k; ++i) {
            vector<int> share((n + i) / k, 1);
            settle(random, share, most, 1, most);
            made.insert(made.end(), share.begin(), share.end());
        }
    }
    settle(random, made, (total(made) + k - 1) / k * k, 1, 10000);
    if (top_count(made) <= 4) nums = shuffled(random, made);
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int> nums, int k) { return k == 2 && total(nums) % 2 == 0; },
        vector<int>{1, 2, 4, 8}, 2));
}
