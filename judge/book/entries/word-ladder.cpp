// call: ladderLength(String beginWord, String endWord, String[] wordList)
// examples: 70a7 8d12

// Each word is one letter from a recent one.
void generate(string& beginWord, string& endWord, vector<string>& wordList, mt19937_64& random,
              double scale) {
    const string alphabet = lowercase.substr(0, between(random, 3, 4 + scale * 8));
    wordList = {beginWord = word_of(random, between(random, 1 + scale * 4, 3 + scale * 7), alphabet)};
    set<string> used = {beginWord};
    for (int size = size_at(random, scale, 3, 5000), tries = 0;
         size_of(used) < size && (tries < 4 * size || used.size() < 2); ++tries) {
        string word = wordList[size_of(used) - magnitude(random, 1, size_of(used))];
        slip(random, word, alphabet);
        if (used.insert(word).second) wordList.push_back(word);
    }
    endWord = wordList.back();
    wordList.erase(wordList.begin() + magnitude(random, 0, size_of(wordList) - 1));
    mix(random, wordList);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](const string&, const string& last, const vector<string>& list) {
            return list.size() > 5 && has(list, last);
        },
        string(), string(), vector<string>()));
}
