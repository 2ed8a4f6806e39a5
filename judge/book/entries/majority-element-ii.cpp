// call: majorityElement(int[] nums)
// examples: 99db 118f 4963

// Two values come about a third of the time each.
void generate(vector<int>& nums, mt19937_64& random, double) {
    const vector<int> drawn = nums;
    for (int at = 0, turn = 0; turn < 2; ++turn)
        for (int value = pick(random, drawn), left = size_of(nums) / 3 + between(random, 0, 1);
             left > 0 && at < size_of(nums); --left)
            nums[at++] = value;
    mix(random, nums);
}

void prove() {
    PROVE(always(
        generate, [](const vector<int>& nums) { return top_count(nums) >= 4; }, from_to(1, 12)));
}
