// call: findAllConcatenatedWordsInADict(String[] words)
// examples: 82ea 0253

// Many words are others put together, or nearly.
void generate(vector<string>& words, mt19937_64& random, double scale) {
    const string alphabet = few_of(random, lowercase);
    set<string> seen;
    vector<string> made;
    for (int left = size_at(random, scale, 3, 10000), room = 100000; left > 0 && room >= 30; --left) {
        string word = made.empty() || one_in(random, 3) ? word_of(random, magnitude(random, 1, 8), alphabet)
                                                        : pick(random, made);
        if (seen.count(word)) word = (word + pick(random, made)).substr(0, 30);
        slip(random, word, alphabet);
        if (seen.insert(word).second) made.push_back(word), room -= size_of(word);
    }
    words = shuffled(random, made);
}

void prove() {
    PROVE(always(generate, all_distinct<vector<string>>, vector<string>()));
}
