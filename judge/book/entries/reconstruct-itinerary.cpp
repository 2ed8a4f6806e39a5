// call: findItinerary(String[][] tickets)
// examples: 3625 ecba
// settles: 0e12

// One walk from the start takes every ticket if all can be reached, and at most one airport is left over.
bool valid(const vector<vector<string>>& tickets) {
    map<string, int> balance = {{"JFK", 1}};
    for (const vector<string>& ticket : tickets) --balance[ticket[0]], ++balance[ticket[1]];
    set<string> reached = {"JFK"};
    for (size_t before = 0; exchange(before, reached.size()) < reached.size();)
        for (const vector<string>& ticket : tickets)
            if (reached.count(ticket[0])) reached.insert(ticket[1]);
    return all_of(balance.begin(), balance.end(),
                  [&](auto& one) { return one.second >= 0 && reached.count(one.first); });
}

void generate(vector<vector<string>>& tickets, mt19937_64& random, double scale) {
    vector<string> airports = {"JFK"};
    const int count = size_at(random, scale, 1, 300);
    for (const int wanted = between(random, 2, 3 + count / 3); size_of(airports) < wanted;)
        if (const string name = word_of(random, 3, capitals); !has(airports, name)) airports.push_back(name);
    tickets.clear();
    for (string at = "JFK"; size_of(tickets) < count;)
        if (const string next = pick(random, airports); next != at)
            tickets.push_back({exchange(at, next), next});
    mix(random, tickets);
}

void prove() {
    PROVE(valid({{"OOO", "PPP"}, {"JFK", "OOO"}}));
    PROVE(!valid({{"JFK", "PPP"}, {"JFK", "OOO"}}) && !valid({{"OOO", "PPP"}, {"PPP", "OOO"}}));
    PROVE(always(generate, valid, vector<vector<string>>()));
}
