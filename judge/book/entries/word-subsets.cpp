// call: wordSubsets(String[] words1, String[] words2)
// examples: eec4 7b50 4734

// All of words2 are made from the letters of one of words1.
void generate(vector<string>& words1, vector<string>& words2, mt19937_64& random, double) {
    string source = shuffled(random, pick(random, words1));
    source.resize(1 + index_in(random, source));
    for (string& word : words2) word = shuffled(random, source).substr(0, word.size());
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<string>, vector<string> words2) { return words2[0] == "yx"; },
        vector<string>{"xy"}, vector<string>{"pq"}));
}
