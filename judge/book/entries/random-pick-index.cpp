// call: Solution
// examples: aaa2
// settles: 71b9

string check(const vector<string>& calls, const vector<vector<Item>>& arguments,
             const vector<Item>& received) {
    const vector<int> nums = arguments[0][0].as<vector<int>>();
    map<int, vector<int>> places;
    for (int at = 0; at < size_of(nums); ++at) places[nums[at]].push_back(at);
    map<int, vector<long long>> picks;
    for (int call = 1; call < size_of(calls); ++call) {
        const int target = arguments[call][0].as<int>(), index = received[call].as<int>();
        if (index < 0 || index >= size_of(nums) || nums[index] != target)
            return "call " + to_string(call) + " gives no index of " + to_string(target);
        picks[target].push_back(lower_bound(places[target].begin(), places[target].end(), index) -
                                places[target].begin());
    }
    for (const auto& [target, ranks] : picks)
        if (is_uneven(ranks, places[target].size()))
            return "the indexes of " + to_string(target) + " are not equally likely";
    return "";
}

bool valid(const vector<string>& calls, const vector<vector<Item>>& arguments) {
    const vector<int> nums = sorted(arguments[0][0].as<vector<int>>());
    return all_of(arguments.begin() + 1, arguments.end(), [&](const vector<Item>& one) {
        return binary_search(nums.begin(), nums.end(), one[0].as<int>());
    });
}

// Many picks show the spread, if a solution that scans the array for each can afford them.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    vector<int> nums = arguments[0][0].as<vector<int>>();
    const int target = pick(random, nums);
    pick(random, nums) = target;
    Script script(calls, arguments, {Item(nums)});
    for (int left = min(3000, 200000 / size_of(nums)); left > 0; --left)
        script.add("pick", {Item(one_in(random, 4) ? pick(random, nums) : target)});
}

void prove() {
    vector<vector<Item>> arguments(200, {Item(6)});
    arguments[0] = {Item(vector<int>{6, 8, 6})};
    PROVE(check(vector<string>(2), arguments, {Item(), Item(0)}) == "" &&
          check(vector<string>(2), arguments, {Item(), Item(2)}) == "");
    PROVE(check(vector<string>(2), arguments, {Item(), Item(1)}) != "" &&
          check(vector<string>(200), arguments, vector<Item>(200, Item(2))) != "");
    PROVE(valid(vector<string>(200), arguments) && !valid(vector<string>(2), {arguments[0], {Item(7)}}));
    PROVE(always(generate, valid, vector<string>(1), arguments));
}
