// call: findAndReplacePattern(String[] words, String pattern)
// examples: 34e6 3ff9

// Each word is the pattern under a mapping of letters, which may merge two of them or slip once.
void generate(vector<string>& words, string& pattern, mt19937_64& random, double) {
    for (string& word : words) {
        string image = shuffled(random, lowercase);
        if (one_in(random, 3)) image[pick(random, pattern) - 'a'] = image[pattern[0] - 'a'];
        for (size_t i = 0; i < word.size(); ++i) word[i] = image[pattern[i] - 'a'];
        if (one_in(random, 4)) pick(random, word) = pick(random, lowercase);
    }
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<string> words, string) { return words[0][0] == words[0][2] && words[0][0] != words[0][1]; },
        vector<string>{"ppp"}, string("xyx")));
}
