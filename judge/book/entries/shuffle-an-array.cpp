// call: Solution
// examples: 631b

string check(const vector<string>& calls, const vector<vector<Item>>& arguments,
             const vector<Item>& received) {
    const vector<int> nums = arguments[0][0].as<vector<int>>();
    vector<vector<int>> shuffles;
    for (int call = 1; call < size_of(calls); ++call) {
        const vector<int> given = received[call].as<vector<int>>();
        if (calls[call] == "reset" && given != nums)
            return "call " + to_string(call) + ", reset, does not give the first order";
        if (sorted(given) != sorted(nums))
            return "call " + to_string(call) + ", shuffle, gives other numbers";
        if (calls[call] == "shuffle") shuffles.push_back(given);
    }
    for (int at = 0; at < size_of(nums); ++at) {
        map<int, int> hits;
        for (const vector<int>& one : shuffles) ++hits[one[at]];
        for (int value : nums)
            if (is_unfair(hits[value], shuffles.size(), 1.0 / nums.size()))
                return to_string(value) + " is not at index " + to_string(at) + " its fair share of times";
    }
    for (const auto& [order, times] : counts(shuffles))
        if (nums.size() <= 5 && is_unfair(times, shuffles.size(), 1 / tgamma(nums.size() + 1)))
            return "the orders are not equally likely";
    return "";
}

// Many shuffles show the spread. Each follows a reset, or none does.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    const bool resets = one_in(random, 2);
    calls.resize(1);
    for (int left = magnitude(random, 200, 10000); left > 0; --left)
        calls.push_back(resets && left % 2 == 0 ? "reset" : "shuffle");
    arguments.resize(calls.size());
}

void prove() {
    const Item first(vector<int>{6, 8}), other(vector<int>{8, 6});
    PROVE(check({"", "shuffle", "reset"}, {{first}}, {Item(), other, first}) == "");
    PROVE(check({"", "shuffle", "reset"}, {{first}}, {Item(), other, other}) != "");
    PROVE(check(vector<string>(200, "shuffle"), {{first}}, vector<Item>(200, other)) != "");
    PROVE(always(
        generate, [](const vector<string>& calls, const vector<vector<Item>>&) { return calls.size() > 200; },
        vector<string>(1), vector<vector<Item>>(1)));
}
