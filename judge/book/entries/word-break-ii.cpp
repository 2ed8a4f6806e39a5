// call: wordBreak(String s, String[] wordDict)
// examples: d6a5 9087 3cb9
// settles: 38bd

bool valid(const string& s, const vector<string>& wordDict) {
    vector<double> ways(s.size() + 1);
    ways[0] = 1;
    for (int at = 0; at < size_of(s); ++at)
        for (const string& word : wordDict)
            if (s.compare(at, word.size(), word) == 0) ways[at + word.size()] += ways[at];
    return ways.back() * s.size() <= 1e5;
}

// The text is made of the words, or nearly.
void generate(string& s, vector<string>& wordDict, mt19937_64& random, double) {
    const string alphabet = few_of(random, lowercase);
    const int longest = magnitude(random, 2, 10), length = size_of(s);
    set<string> words;
    for (int left = size_of(wordDict) + 2; left > 0; --left)
        words.insert(word_of(random, between(random, 1, longest), alphabet));
    wordDict = shuffled(random, vector<string>(words.begin(), words.end()));
    wordDict.resize(min(size_of(wordDict), 1000));
    for (s = ""; size_of(s) < length;) s += pick(random, wordDict);
    s = s.substr(0, 20);
}

void prove() {
    PROVE(valid(string(12, 'x'), {"x", "xx"}));
    PROVE(!valid(string(20, 'x'), {"x", "xx", "xxx"}));
    PROVE(always(generate, valid, string("qqqqq"), vector<string>{"r"}));
}
