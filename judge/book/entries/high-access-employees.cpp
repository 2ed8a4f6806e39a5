// call: findHighAccessEmployees(String[][] access_times)
// examples: 2f07 463b 7ee8
// settles: b537

bool valid(vector<vector<string>> access_times) {
    return all_of(access_times.begin(), access_times.end(),
                  [](const auto& access) { return access[1] < "24" && access[1][2] < '6'; });
}

// Few people, and times that are often just an hour apart.
void generate(vector<vector<string>>& access_times, mt19937_64& random, double) {
    const int people = between(random, 0, size_of(access_times) / 3), start = between(random, 0, 1439);
    const int step = pick(random, vector{1, 20, 30, 59}), steps = magnitude(random, 3, 200);
    for (auto& access : access_times) {
        const int minute = (start + step * between(random, 0, steps)) % 1440;
        access = {name_for(between(random, 0, people)),
                  to_string(10000 + minute / 60 * 100 + minute % 60).substr(1)};
    }
}

void prove() {
    PROVE(valid({vector<string>{"x", "2359"}}));
    PROVE(!valid({vector<string>{"x", "2400"}}));
    PROVE(!valid({vector<string>{"x", "0060"}}));
    PROVE(always(generate, valid, vector<vector<string>>{vector<string>{"x", "2359"}}));
}
