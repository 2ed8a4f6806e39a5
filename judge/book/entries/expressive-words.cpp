// call: expressiveWords(String s, String[] words)
// examples: e021 3f71

// Each word is s with some letters dropped from its runs, or one doubled.
void generate(string& s, vector<string>& words, mt19937_64& random, double) {
    for (size_t i = 1; i < s.size(); ++i)
        if (one_in(random, 2)) s[i] = s[i - 1];
    for (string& word : words) {
        word = s;
        for (int edits = between(random, 0, 3); edits > 0 && word.size() > 1; --edits)
            word.erase(index_in(random, word), 1);
        const int at = index_in(random, word);
        if (word.size() < 100 && one_in(random, 5)) word.insert(at, 1, word[at]);
    }
}

void prove() {
    PROVE(sometimes(
        generate, [](string s, vector<string> words) { return s == "xxxy" && words[0] == "xy"; },
        string("xxxy"), vector<string>{"p"}));
}
