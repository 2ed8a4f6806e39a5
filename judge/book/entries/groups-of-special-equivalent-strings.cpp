// call: numSpecialEquivGroups(String[] words)
// examples: 2f00 b310

void generate(vector<string>& words, mt19937_64& random, double) {
    for (int i = 1; i < size_of(words); ++i) {
        string& word = words[i] = words[between(random, 0, i)];
        swap(pick(random, word), pick(random, word));
    }
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<string> words) { return words[1] == "zyx"; }, vector<string>{"xyz", "ppp"}));
}
