// call: Solution
// examples: 158a
// settles: bd83

// The first flips after each reset are equally likely to be any cell; so are the second, and so on.
string check(vector<string> calls, vector<vector<Item>> arguments, vector<Item> received) {
    const int m = arguments[0][0].as<int>(), n = arguments[0][1].as<int>();
    set<int> flipped;
    map<size_t, vector<long long>> by_turn;
    for (size_t call = 1; call < calls.size(); ++call) {
        if (calls[call] == "reset") {
            flipped.clear();
            continue;
        }
        const auto cell = received[call].as<vector<int>>();
        if (cell.size() != 2 || cell[0] < 0 || cell[0] >= m || cell[1] < 0 || cell[1] >= n)
            return "call " + to_string(call) + " gives no cell of the matrix";
        if (!flipped.insert(cell[0] * n + cell[1]).second)
            return "call " + to_string(call) + " flips a cell again";
        by_turn[flipped.size()].push_back(cell[0] * n + cell[1]);
    }
    for (const auto& [turn, picks] : by_turn)
        if (is_uneven(picks, m * n)) return "the free cells are not equally likely";
    return "";
}

bool valid(vector<string> calls, vector<vector<Item>> arguments) {
    int flips = 0;
    for (const string& call : calls)
        if ((flips = call == "flip" ? flips + 1 : 0) > arguments[0][0].as<int>() * arguments[0][1].as<int>())
            return false;
    return true;
}

void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const int m = magnitude(random, 1, size_at(random, scale, 2, 10000)),
              n = size_at(random, scale, 1, 10000);
    const int turns = magnitude(random, 1, min(m * n, 1000)),
              count = one_in(random, 4) ? 1000 : size_at(random, scale, 1, 1000);
    Script script(calls, arguments, {Item(m), Item(n)});
    for (int call = 1; call <= count; ++call) script.add(call % (turns + 1) == 0 ? "reset" : "flip");
}

void prove() {
    PROVE(check({"Solution", "flip", "flip"}, {{Item(1), Item(2)}, {}, {}},
                {Item(), Item(vector<int>{0, 1}), Item(vector<int>{0, 0})}) == "");
    PROVE(check({"Solution", "flip", "flip"}, {{Item(1), Item(2)}, {}, {}},
                {Item(), Item(vector<int>{0, 1}), Item(vector<int>{0, 1})}) != "");
    PROVE(valid({"Solution", "flip", "reset", "flip"}, {{Item(1), Item(1)}, {}, {}, {}}));
    PROVE(!valid({"Solution", "flip", "flip"}, {{Item(1), Item(1)}, {}, {}}));
    PROVE(always(generate, valid, vector<string>{"Solution", "flip", "reset", "flip"},
                 vector<vector<Item>>{{Item(1), Item(1)}, {}, {}, {}}));
}
