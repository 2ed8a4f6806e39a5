// call: fullJustify(String[] words, int maxWidth)
// examples: 13be 3fe6 92c9
// settles: 7b6f c5a8

bool is_visible(char c) {
    return isalpha(c) || ispunct(c);
}

bool valid(const vector<string>& words, int maxWidth) {
    const string all = flattened(words);
    return all_of(all.begin(), all.end(), is_visible);
}

void generate(vector<string>& words, int& maxWidth, mt19937_64& random, double) {
    for (string& word : words)
        for (char& c : word)
            if (!is_visible(c)) c = pick(random, letters + ".,");
}

void prove() {
    PROVE(valid({"so,"}, 9));
    PROVE(!valid({"s o"}, 9));
    PROVE(always(generate, valid, vector<string>{"s o"}, 9));
}
