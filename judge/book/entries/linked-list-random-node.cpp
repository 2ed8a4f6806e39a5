// call: Solution
// examples: b9e5

string check(const vector<string>& calls, const vector<vector<Item>>& arguments,
             const vector<Item>& received) {
    const vector<int> values = sorted(values_in_order(arguments[0][0].as<ListNode*>()));
    vector<long long> picks;
    for (int call = 1; call < size_of(calls); ++call) {
        picks.push_back(received[call].as<int>());
        if (!binary_search(values.begin(), values.end(), picks.back()))
            return "call " + to_string(call) + " gives no value of the list";
    }
    const auto nodes_below = [&](long long value) {
        return lower_bound(values.begin(), values.end(), value) - values.begin();
    };
    return is_uneven(picks, values.size(), nodes_below) ? "the nodes are not equally likely" : "";
}

// Many picks show the spread, if a solution that walks the list for each can afford them.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    calls.resize(1 + min(3000, 100000 / size_of(nodes_in_order(arguments[0][0].as<ListNode*>()))),
                 "getRandom");
    arguments.resize(calls.size());
}

void prove() {
    const vector<vector<Item>> arguments = {{Item(list_of({6, 8}))}};
    PROVE(check(vector<string>(2), arguments, {Item(), Item(6)}) == "" &&
          check(vector<string>(2), arguments, {Item(), Item(8)}) == "");
    PROVE(check(vector<string>(2), arguments, {Item(), Item(7)}) != "" &&
          check(vector<string>(200), arguments, vector<Item>(200, Item(6))) != "");
    PROVE(always(
        generate,
        [](const vector<string>& calls, const vector<vector<Item>>&) { return calls.size() > 1000; },
        vector<string>(1), arguments));
}
