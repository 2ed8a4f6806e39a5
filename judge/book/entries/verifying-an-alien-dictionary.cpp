// call: isAlienSorted(String[] words, String order)
// examples: f288 00ad 886c

// Words in the alien order, of which two may have changed places.
void generate(vector<string>& words, string& order, mt19937_64& random, double) {
    order = shuffled(random, lowercase);
    words = sorted(words);
    for (string& word : words)
        for (char& letter : word) letter = order[letter - 'a'];
    const int at = index_in(random, words);
    if (at > 0 && one_in(random, 2)) swap(words[at - 1], words[at]);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<string> words, string order) { return order != lowercase && words[0][0] == order[0]; },
        vector<string>{"b", "a"}, string("abcdefghijklmnopqrstuvwxyz")));
}
