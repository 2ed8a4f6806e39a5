// call: findSubstring(String s, String[] words)
// examples: 1a34 2ed6 9f46

bool valid(const string& s, const vector<string>& words) {
    return all_of(words.begin(), words.end(),
                  [&](const string& word) { return word.size() == words[0].size(); });
}

void generate(string& s, vector<string>& words, mt19937_64& random, double scale) {
    const int length = size_at(random, scale, 1, 10000), width = magnitude(random, 1, min(length, 30));
    const string alphabet = few_of(random, lowercase);
    words.resize(magnitude(random, 1, min(length / width + 1, 5000)));
    for (string& word : words) word = word_of(random, width, alphabet);
    for (s = ""; size_of(s) < length;) {
        if (one_in(random, 3)) s += word_of(random, between(random, 1, width), alphabet);
        for (const string& word : shuffled(random, words)) s += word;
    }
    s.resize(length);
    slip(random, s, alphabet);
}

void prove() {
    PROVE(valid("on", {"on", "no"}));
    PROVE(!valid("on", {"on", "n"}));
    PROVE(always(generate, valid, string(), vector<string>()));
}
