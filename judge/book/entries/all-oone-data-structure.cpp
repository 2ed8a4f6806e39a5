// call: AllOne
// examples: 98a9
// settles: e3d8

string check(const vector<string>& calls, const vector<vector<Item>>& arguments,
             const vector<Item>& received) {
    map<string, int> times;
    multiset<int> ranking;  // of the keys that are there
    for (int call = 1; call < size_of(calls); ++call) {
        if (!calls[call].starts_with("get")) {
            int& count = times[arguments[call][0].as<string>()];
            if (count > 0) ranking.erase(ranking.find(count));
            count += calls[call] == "inc" ? 1 : -1;
            if (count > 0) ranking.insert(count);
            continue;
        }
        const string key = received[call].as<string>();
        if (ranking.empty()
                ? !key.empty()
                : times[key] != (calls[call] == "getMaxKey" ? *ranking.rbegin() : *ranking.begin()))
            return "call " + to_string(call) + ", " + calls[call] + ", gives a key whose count is " +
                   to_string(times[key]);
    }
    return "";
}

void prove() {
    const vector<string> calls = {"AllOne", "inc", "inc", "inc", "inc", "getMinKey"};
    const vector<vector<Item>> arguments = {{}, {Item("x")}, {Item("y")}, {Item("z")}, {Item("z")}};
    PROVE(check(calls, arguments, vector<Item>(6, Item("x"))) == "" &&
          check(calls, arguments, vector<Item>(6, Item("y"))) == "");
    PROVE(check(calls, arguments, vector<Item>(6, Item("z"))) != "" &&
          check(calls, arguments, vector<Item>(6, Item(""))) != "");
}
