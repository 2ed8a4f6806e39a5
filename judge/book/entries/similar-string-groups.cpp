// call: numSimilarGroups(String[] strs)
// examples: 3d17 53f8
// settles: c3ca

bool valid(vector<string> strs) {
    const string first = sorted(strs[0]);
    return all_of(strs.begin(), strs.end(), [&](const string& word) { return sorted(word) == first; });
}

// Each word is a swap or two away from an earlier one.
void generate(vector<string>& strs, mt19937_64& random, double) {
    for (int i = 1; i < size_of(strs); ++i) {
        string& word = strs[i] = strs[between(random, 0, i - 1)];
        for (int swaps = between(random, 1, 2); swaps > 0; --swaps)
            swap(pick(random, word), pick(random, word));
    }
    mix(random, strs);
}

void prove() {
    PROVE(valid({"xyz", "zxy"}));
    PROVE(!valid({"xyz", "zxx"}));
    PROVE(always(generate, valid, vector<string>{"xyz", "zxy"}));
}
