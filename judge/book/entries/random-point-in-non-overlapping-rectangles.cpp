// call: Solution
// examples: c390
// settles: 231a 47c0

using Rects = vector<vector<int>>;

bool meet(const vector<int>& a, const vector<int>& b) {
    return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

// Numbers the points, rectangle after rectangle and column after column.
string check(vector<string> calls, vector<vector<Item>> arguments, vector<Item> received) {
    const Rects rects = arguments[0][0].as<Rects>();
    vector<long long> before = {0}, picks;
    for (const auto& r : rects) before.push_back(before.back() + (r[2] - r[0] + 1) * (r[3] - r[1] + 1));
    for (size_t call = 1; call < calls.size(); ++call) {
        const auto p = received[call].as<vector<int>>();
        if (p.size() != 2) return "call " + to_string(call) + " gives no point";
        const auto r = find_if(rects.begin(), rects.end(), [&](auto& rect) {
            return meet(rect, {p[0], p[1], p[0], p[1]});
        });
        if (r == rects.end()) return "call " + to_string(call) + " gives a point outside the rectangles";
        picks.push_back(before[r - rects.begin()] + (p[0] - (*r)[0]) * ((*r)[3] - (*r)[1] + 1) + p[1] -
                        (*r)[1]);
    }
    return is_uneven(picks, before.back()) ? "the points are not equally likely" : "";
}

bool valid(vector<string>, vector<vector<Item>> arguments) {
    const Rects rects = arguments[0][0].as<Rects>();
    for (size_t i = 0; i < rects.size(); ++i)
        for (size_t j = 0; j < i; ++j)
            if (meet(rects[i], rects[j])) return false;
    return true;
}

// Small rectangles and many picks show an unfair choice.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const int side = size_at(random, scale, 1, 2000), reach = magnitude(random, 3 * side, 1e9 - side);
    Rects rects;
    for (int tries = size_at(random, scale, 2, 100); tries > 0; --tries) {
        const int x = between(random, -reach, reach), y = between(random, -reach, reach);
        const vector<int> rect = {x, y, x + between(random, 1, side), y + between(random, 1, side)};
        if (none_of(rects.begin(), rects.end(), [&](auto& other) { return meet(rect, other); }))
            rects.push_back(rect);
    }
    Script script(calls, arguments, {Item(rects)});
    for (int left = one_in(random, 4) ? 10000 : size_at(random, scale, 1, 10000); left > 0; --left)
        script.add("pick");
}

void prove() {
    PROVE(check({"Solution", "pick"}, {{Item(vector<vector<int>>{{5, 5, 6, 6}})}, {}},
                {Item(), Item(vector<int>{6, 5})}) == "");
    PROVE(check({"Solution", "pick"}, {{Item(vector<vector<int>>{{5, 5, 6, 6}})}, {}},
                {Item(), Item(vector<int>{7, 5})}) != "");
    PROVE(valid({"Solution", "pick"}, {{Item(vector<vector<int>>{{5, 5, 6, 6}, {7, 5, 8, 6}})}, {}}));
    PROVE(!valid({"Solution", "pick"}, {{Item(vector<vector<int>>{{5, 5, 7, 7}, {6, 6, 8, 8}})}, {}}));
    PROVE(always(generate, valid, vector<string>{"Solution", "pick"},
                 vector<vector<Item>>{{Item(vector<vector<int>>{{5, 5, 6, 6}, {7, 5, 8, 6}})}, {}}));
}
