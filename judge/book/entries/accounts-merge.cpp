// call: accountsMerge(String[][] accounts)
// examples: 14c3 bfe6
// settles: ee0b

// An address has one owner's name.
bool valid(vector<vector<string>> accounts) {
    map<string, string> owners;
    for (const auto& account : accounts)
        for (size_t i = 1; i < account.size(); ++i) {
            Reader in(account[i]);
            const string allowed = letters + digits + "._+-";
            if (!in.run(allowed) || !in.take("@") || !in.run(allowed) || !in.done()) return false;
            if (owners.emplace(account[i], account[0]).first->second != account[0]) return false;
        }
    return true;
}

void generate(vector<vector<string>>& accounts, mt19937_64& random, double) {
    const int names = magnitude(random, 1, accounts.size());
    const int addresses = magnitude(random, 2, 2 + 4 * size_of(flattened(accounts)) / names);
    for (auto& account : accounts) {
        const string name = "N" + name_for(between(random, 1, names));
        for (string& address : account) address = name + to_string(between(random, 1, addresses)) + "@x.org";
        account[0] = name;
    }
}

void prove() {
    PROVE(valid({{"Al", "p@x.org"}, {"Al", "p@x.org", "q@x.org"}}));
    PROVE(!valid({{"Al", "p@x.org"}, {"Bo", "p@x.org"}}));
    PROVE(!valid({vector<string>{"Al", "p"}}));
    PROVE(always(generate, valid, vector<vector<string>>{{"Al", "p@x.org"}, {"Al", "p@x.org", "q@x.org"}}));
}
