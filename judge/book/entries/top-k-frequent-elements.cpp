// call: topKFrequent(int[] nums, int k)
// examples: a40d 66c5 76b3
// settles: bf36

vector<int> ranked_counts(const vector<int>& nums) {
    vector<int> all = {0};
    for (const auto& [value, times] : counts(nums)) all.push_back(times);
    sort(all.rbegin(), all.rend());
    return all;
}

bool valid(const vector<int>& nums, int k) {
    const vector<int> times = ranked_counts(nums);
    return k >= 1 && k < size_of(times) && times[k - 1] > times[k];
}

void generate(vector<int>& nums, int& k, mt19937_64& random, double) {
    const vector<int> some(nums.begin(), nums.begin() + between(random, 1, size_of(nums)));
    for (int& one : nums) one = some[magnitude(random, 0, size_of(some) - 1)];
    const vector<int> times = ranked_counts(nums);
    for (k = between(random, 1, size_of(times) - 1); times[k - 1] == times[k];) ++k;
}

void prove() {
    PROVE(valid({8, 8, 5, 6}, 1) && valid({8, 8, 5, 6}, 3));
    PROVE(!valid({8, 8, 5, 6}, 2) && !valid({8, 8, 5, 6}, 4));
    PROVE(always(generate, valid, from_to(1, 20), 0));
}
