// call: Solution
// examples: 5241

// The circle is cut into sixteen parts of equal area: four rings, in quarters.
string check(const vector<string>& calls, const vector<vector<Item>>& arguments,
             const vector<Item>& received) {
    const double radius = arguments[0][0].as<double>();
    vector<long long> parts;
    for (int call = 1; call < size_of(calls); ++call) {
        const auto point = received[call].as<vector<double>>();
        if (point.size() != 2) return "call " + to_string(call) + " gives no point";
        const double x = point[0] - arguments[0][1].as<double>(), y = point[1] - arguments[0][2].as<double>();
        if (!(hypot(x, y) <= radius + 1e-5))
            return "call " + to_string(call) + " gives a point outside the circle";
        parts.push_back(4 * int(min(3.0, 4 * (x * x + y * y) / (radius * radius))) + 2 * (x < 0) + (y < 0));
    }
    return radius >= 0.001 && is_uneven(parts, 16) ? "the points are not spread evenly" : "";
}

// Many points show the spread.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    calls.resize(magnitude(random, 2000, 30000), "randPoint");
    arguments.resize(calls.size());
}

void prove() {
    const vector<vector<Item>> arguments = {{Item(5.0), Item(10.0), Item(0.0)}};
    const Item rim(vector<double>{13, -4});
    PROVE(check(vector<string>(2), arguments, {Item(), rim}) == "");
    PROVE(check(vector<string>(2), arguments, {Item(), Item(vector<double>{14, 4})}) != "" &&
          check(vector<string>(200), arguments, vector<Item>(200, rim)) != "");
    PROVE(always(
        generate,
        [](const vector<string>& calls, const vector<vector<Item>>&) { return calls.size() > 1000; },
        vector<string>(1), arguments));
}
