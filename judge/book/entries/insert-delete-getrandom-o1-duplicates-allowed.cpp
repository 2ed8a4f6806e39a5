// call: RandomizedCollection
// examples: 59a9
// settles: a869

constexpr int most_copies = INT_MAX;

// Returns what the call must.
bool change(map<int, int>& copies, const string& method, int value) {
    const int before = copies[value];
    copies[value] = clamp(before + (method == "insert" ? 1 : -1), 0, most_copies);
    if (copies[value] == 0) copies.erase(value);
    return (before == 0) == (method == "insert");
}

bool is_lopsided(const map<int, int>& copies, const vector<int>& picks) {
    if (picks.size() < 30) return false;
    auto hits = counts(picks);
    double all = 0;
    for (const auto& [value, times] : copies) all += times;
    return any_of(copies.begin(), copies.end(), [&](auto& one) {
        return is_unfair(hits[one.first] / 2.0, picks.size() / 2.0, one.second / all);
    });
}

string check(const vector<string>& calls, const vector<vector<Item>>& arguments,
             const vector<Item>& received) {
    map<int, int> copies;
    vector<int> picks;  // since the last change
    for (int call = 1; call < size_of(calls); ++call) {
        const string place = "call " + to_string(call) + ", " + calls[call];
        if (calls[call] != "getRandom") {
            if (change(copies, calls[call], arguments[call][0].as<int>()) != received[call].as<bool>())
                return place + ", has the wrong result";
            picks.clear();
            continue;
        }
        picks.push_back(received[call].as<int>());
        if (!copies.count(picks.back())) return place + ", gives a value that is not there";
        if ((call + 1 == size_of(calls) || calls[call + 1] != "getRandom") && is_lopsided(copies, picks))
            return place + ", ends a run of unfair picks";
    }
    return "";
}

bool valid(const vector<string>& calls, const vector<vector<Item>>& arguments) {
    map<int, int> copies;
    for (int call = 1; call < size_of(calls); ++call) {
        if (calls[call] != "getRandom") change(copies, calls[call], arguments[call][0].as<int>());
        if (calls[call] == "getRandom" && copies.empty()) return false;
    }
    return true;
}

// Values come and go, and then perhaps many picks show the spread.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const int count = size_at(random, scale, 4, 197000);
    const vector<int> values = integers(random, magnitude(random, 2, 2 + count / 2),
                                        scale < 0.5 ? -9 : INT_MIN, scale < 0.5 ? 9 : INT_MAX);
    map<int, int> copies;
    Script script(calls, arguments, {});
    while (size_of(calls) < count) {
        const int value = pick(random, values);
        script.add(one_in(random, 3) ? "remove" : "insert", {Item(value)});
        change(copies, calls.back(), value);
        if (!copies.empty() && one_in(random, 4)) script.add("getRandom");
    }
    for (int left = !copies.empty() && one_in(random, 4) ? 2900 : 0; left > 0; --left)
        script.add("getRandom");
}

void prove() {
    vector<string> calls = {"", "insert", "insert", "getRandom"};
    const vector<vector<Item>> arguments = {{}, {Item(6)}, {Item(8)}};
    const Item yes(true);
    PROVE(check(calls, arguments, {Item(), yes, yes, Item(6)}) == "" &&
          check(calls, arguments, {Item(), yes, yes, Item(8)}) == "");
    PROVE(check(calls, arguments, {Item(), yes, yes, Item(7)}) != "" &&
          check(calls, arguments, {Item(), yes, Item(false), Item(6)}) != "");
    calls.resize(200, "getRandom");
    PROVE(check(calls, arguments, vector<Item>(200, Item(6))) != "");
    PROVE(valid(calls, arguments) && !valid({"", "remove", "getRandom"}, arguments));
    PROVE(always([](vector<string>& names, vector<vector<Item>>& lists, mt19937_64& random,
                    double scale) { generate(names, lists, random, scale / 2); },
                 valid, calls, arguments));
}
