// call: Solution
// examples: bf1a cf81
// assume: At most 10^4 calls will be made to pickIndex.

string check(vector<string> calls, vector<vector<Item>> arguments, vector<Item> received) {
    const auto w = arguments[0][0].as<vector<int>>();
    vector<long long> before = {0}, picks;
    for (int weight : w) before.push_back(before.back() + weight);
    for (size_t call = 1; call < calls.size(); ++call) {
        picks.push_back(received[call].as<int>());
        if (picks.back() < 0 || picks.back() >= size_of(w))
            return "call " + to_string(call) + " gives no index of w";
    }
    const auto weight_below = [&](long long index) { return before[index]; };
    return is_uneven(picks, before.back(), weight_below)
               ? "the indexes are not picked in proportion to their weights"
               : "";
}

// Small weights and many picks show a choice that is off by one.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    vector<int> w(size_at(random, scale, 2, 10000));
    const int heaviest = size_at(random, scale, 2, 100000);
    for (int& weight : w) weight = between(random, 1, heaviest);
    Script script(calls, arguments, {Item(w)});
    for (int left = magnitude(random, 1000, 10000); left > 0; --left) script.add("pickIndex");
}

void prove() {
    PROVE(check({"Solution", "pickIndex"}, {{Item(vector<int>{7, 2})}, {}}, {Item(), Item(1)}) == "");
    PROVE(check({"Solution", "pickIndex"}, {{Item(vector<int>{7, 2})}, {}}, {Item(), Item(2)}) != "");
    PROVE(sometimes(
        generate, [](vector<string> calls, vector<vector<Item>>) { return calls.size() > 1000; },
        vector<string>{"Solution"}, vector<vector<Item>>{{Item(vector<int>{1})}}));
    PROVE(check(vector<string>(400, "pickIndex"), {{Item(vector{7, 2})}}, vector<Item>(400, Item(0))) != "");
}
