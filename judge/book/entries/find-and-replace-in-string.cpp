// call: findReplaceString(String s, int[] indices, String[] sources, String[] targets)
// examples: ada2 0e17
// settles: 4b41 4e21

// The replacements that apply do not overlap.
bool valid(string s, vector<int> indices, vector<string> sources, vector<string>) {
    if (!all_between(indices, 0, size_of(s) - 1)) return false;
    vector<int> replaced;
    for (size_t i = 0; i < indices.size(); ++i)
        if (s.compare(indices[i], sources[i].size(), sources[i]) == 0)
            for (int at : from_to(indices[i], indices[i] + size_of(sources[i]) - 1)) replaced.push_back(at);
    return all_distinct(replaced);
}

void generate(string& s, vector<int>& indices, vector<string>& sources, vector<string>& targets,
              mt19937_64& random, double) {
    indices = shuffled(random, from_to(0, size_of(s) - 1));
    indices.resize(min(s.size(), sources.size()));
    sources.resize(indices.size());
    targets.resize(indices.size());
    for (size_t i = 0; i < indices.size(); ++i) {
        size_t length = 1;
        while (length < sources[i].size() && !has(indices, indices[i] + length)) ++length;
        sources[i] = s.substr(indices[i], length);
        if (one_in(random, 3)) sources[i].back() = pick(random, lowercase);
    }
}

void prove() {
    PROVE(valid("xyz", {1, 0}, {"yz", "xx"}, {"p", "q"}));
    PROVE(!valid("xyz", {1, 0}, {"yz", "xy"}, {"p", "q"}));
    PROVE(!valid("xyz", {3}, {"y"}, {"p"}));
    PROVE(always(generate, valid, string("xyz"), vector<int>{1, 0}, vector<string>{"yz", "xx"},
                 vector<string>{"p", "q"}));
}
