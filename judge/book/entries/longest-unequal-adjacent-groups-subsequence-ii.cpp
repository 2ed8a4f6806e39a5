// call: getWordsInLongestSubsequence(String[] words, int[] groups)
// examples: ea3b dffc

string check(vector<string> words, vector<int> groups, vector<string> expected, vector<string> received) {
    int last = -1;
    for (const string& word : received) {
        const int at = find(words.begin() + last + 1, words.end(), word) - words.begin();
        if (at == size_of(words)) return "it is not a subsequence of words";
        if (last >= 0) {
            const bool is_near = word.size() == words[last].size() &&
                                 inner_product(word.begin(), word.end(), words[last].begin(), 0, plus<>(),
                                               not_equal_to<>()) == 1;
            if (!is_near || groups[at] == groups[last]) return word + " cannot follow " + words[last];
        }
        last = at;
    }
    return received.size() >= expected.size() ? "" : "a longer one exists";
}

// Each word is one letter away from an earlier one, where that makes a new word.
void generate(vector<string>& words, vector<int>&, mt19937_64& random, double) {
    for (int i = 1; i < size_of(words); ++i) {
        string word = words[i - magnitude(random, 1, i)];
        pick(random, word) = pick(random, lowercase);
        if (!has(words, word)) words[i] = word;
    }
}

void prove() {
    PROVE(check({"xa", "xb", "xc"}, {1, 2, 2}, {"xa", "xb"}, {"xa", "xc"}) == "");
    PROVE(check({"xa", "xb", "xc"}, {1, 2, 2}, {"xa", "xb"}, {"xb", "xc"}) != "");
    PROVE(check({"xa", "xb", "xc"}, {1, 2, 2}, {"xa", "xb"}, {"xb", "xa"}) != "");
    PROVE(check({"xa", "xb", "xc"}, {1, 2, 2}, {"xa", "xb"}, {"xa"}) != "");
    PROVE(sometimes(
        generate, [](vector<string> words, vector<int>) { return words[1].size() == 3; },
        vector<string>{"xyz", "p"}, vector<int>{1, 2}));
}
