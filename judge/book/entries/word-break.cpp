// call: wordBreak(String s, String[] wordDict)
// examples: 7c41 ccf3 6f1a

// The text is made of the words, or nearly.
void generate(string& s, vector<string>& wordDict, mt19937_64& random, double) {
    const string alphabet = few_of(random, lowercase);
    const int longest = magnitude(random, 2, 20), length = size_of(s);
    set<string> words;
    for (int left = size_of(wordDict); left > 0; --left)
        words.insert(word_of(random, between(random, 1, longest), alphabet));
    wordDict = shuffled(random, vector<string>(words.begin(), words.end()));
    for (s = ""; size_of(s) < min(length, 281);) s += pick(random, wordDict);
    slip(random, s, alphabet + "z");
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& s, const vector<string>& words) { return s.starts_with(words[0]); },
        string("qqq"), vector<string>{"r"}));
}
