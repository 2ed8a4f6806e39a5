// call: numberOfArithmeticSlices(int[] nums)
// examples: 5e9c 4b77
// settles: 079d

bool valid(const vector<int>& nums) {
    vector<unordered_map<long long, double>> ending(nums.size());
    double all = 0;
    for (int last = 0; last < size_of(nums) && all <= INT_MAX; ++last)
        for (int before = 0; before < last; ++before) {
            const long long step = 1LL * nums[last] - nums[before];
            const auto found = ending[before].find(step);
            const double longer = found == ending[before].end() ? 0 : found->second;
            ending[last][step] += longer + 1;
            all += longer;
        }
    return all <= INT_MAX;
}

void prove() {
    PROVE(valid(vector<int>(31, 4)));
    PROVE(!valid(vector<int>(32, 4)));
}
