// call: jump(int[] nums)
// examples: 38bb b828
// settles: 1227 6707 f0ee

bool valid(const vector<int>& nums) {
    int reach = 0;
    for (int i = 0; i <= reach && i < size_of(nums); ++i) reach = max(reach, i + nums[i]);
    return reach + 1 >= size_of(nums);
}

void generate(vector<int>& nums, mt19937_64& random, double) {
    const int longest = magnitude(random, 1, 1000);
    for (int i = 0, reach = 0; i < size_of(nums); ++i) {
        nums[i] %= longest + 1;
        if (reach == i && nums[i] == 0) nums[i] = between(random, 1, longest);
        reach = max(reach, i + nums[i]);
    }
}

void prove() {
    PROVE(valid({2, 0, 0}));
    PROVE(!valid({1, 0, 5}));
    PROVE(always(generate, valid, vector<int>{0, 0, 0, 7, 0}));
}
