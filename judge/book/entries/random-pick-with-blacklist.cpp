// call: Solution
// examples: 95f5

string check(vector<string> calls, vector<vector<Item>> arguments, vector<Item> received) {
    const int n = arguments[0][0].as<int>();
    const auto banned = sorted(arguments[0][1].as<vector<int>>());
    vector<long long> ranks;
    for (size_t call = 1; call < calls.size(); ++call) {
        const int pick = received[call].as<int>();
        if (pick < 0 || pick >= n || binary_search(banned.begin(), banned.end(), pick))
            return "call " + to_string(call) + " gives " + to_string(pick) + ", which is not allowed";
        ranks.push_back(pick - (lower_bound(banned.begin(), banned.end(), pick) - banned.begin()));
    }
    return is_uneven(ranks, n - size_of(banned)) ? "the numbers are not equally likely" : "";
}

// Many picks from a range of which any part may be banned.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const int n = size_at(random, scale, 2, 100000);
    vector<int> banned = shuffled(random, from_to(0, n - 1));
    banned.resize(n - magnitude(random, 1, n));
    Script script(calls, arguments, {Item(n), Item(banned)});
    for (int left = magnitude(random, 1000, 20000); left > 0; --left) script.add("pick");
}

void prove() {
    PROVE(check({"Solution", "pick"}, {{Item(3), Item(vector<int>{1})}, {}}, {Item(), Item(2)}) == "");
    PROVE(check({"Solution", "pick"}, {{Item(3), Item(vector<int>{1})}, {}}, {Item(), Item(1)}) != "");
    PROVE(sometimes(
        generate, [](vector<string> calls, vector<vector<Item>>) { return calls.size() > 1000; },
        vector<string>{"Solution"}, vector<vector<Item>>{{Item(1), Item(vector<int>{})}}));
    PROVE(check(vector<string>(200, "pick"), {{Item(3), Item(vector{1})}}, vector<Item>(200, Item(2))) != "");
}
