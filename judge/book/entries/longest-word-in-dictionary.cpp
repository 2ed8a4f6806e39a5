// call: longestWord(String[] words)
// examples: ca21 1ea7

// Most words extend an earlier one by a letter.
void generate(vector<string>& words, mt19937_64& random, double) {
    for (int i = 0; i < size_of(words); ++i) {
        const string stem = i == 0 || one_in(random, 5) ? "" : words[i - magnitude(random, 1, i)];
        words[i] = stem.substr(0, 29) + words[i].substr(0, one_in(random, 8) && stem.size() < 20 ? 2 : 1);
    }
    mix(random, words);
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<string> words) { return has(words, "xyz"); }, vector<string>{"x", "y", "z"}));
}
