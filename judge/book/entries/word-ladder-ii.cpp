// call: findLadders(String beginWord, String endWord, String[] wordList)
// examples: 7acd 6030
// settles: 5c81

bool are_neighbours(const string& a, const string& b) {
    return inner_product(a.begin(), a.end(), b.begin(), 0, plus(), not_equal_to()) == 1;
}

// The shortest ladders must not hold too many words in all.
bool valid(const string& beginWord, const string& endWord, const vector<string>& wordList) {
    map<string, double> ways = {{beginWord, 1}};
    set<string> unseen(wordList.begin(), wordList.end());
    int length = 1;
    for (; !ways.empty() && !ways.count(endWord); ++length) {
        for (const auto& [word, count] : ways) unseen.erase(word);
        for (const auto& [word, count] : exchange(ways, {}))
            for (const string& next : unseen)
                if (are_neighbours(word, next)) ways[next] += count;
    }
    return all_distinct(wordList) && ways[endWord] * length <= 1e5;
}

// Each word is one letter from a recent one.
void generate(string& beginWord, string& endWord, vector<string>& wordList, mt19937_64& random,
              double scale) {
    const string alphabet = lowercase.substr(0, between(random, 3, 4 + scale * 6));
    wordList = {beginWord = word_of(random, between(random, 1 + scale * 4, 3 + scale * 2), alphabet)};
    for (int size = size_at(random, scale, 3, 500), tries = 0;
         size_of(wordList) < size && (tries < 4 * size || wordList.size() < 2); ++tries) {
        string word = wordList[size_of(wordList) - magnitude(random, 1, size_of(wordList))];
        slip(random, word, alphabet);
        if (!has(wordList, word)) wordList.push_back(word);
    }
    endWord = wordList.back();
    wordList.erase(wordList.begin() + magnitude(random, 0, size_of(wordList) - 1));
    mix(random, wordList);
}

void prove() {
    PROVE(valid("an", "to", {"tn", "ao", "to"}));
    PROVE(!valid("an", "to", {"to", "to"}));
    PROVE(always(generate, valid, string(), string(), vector<string>()));
}
