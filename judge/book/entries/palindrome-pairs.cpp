// call: palindromePairs(String[] words)
// examples: 67e4 3f2d e850

// Many words are the reverse of another's start or end.
void generate(vector<string>& words, mt19937_64& random, double) {
    const string alphabet = few_of(random, lowercase);
    for (int i = 0; i < size_of(words); ++i) {
        words[i] = word_of(random, size_of(words[i]), alphabet);
        if (i == 0 || one_in(random, 2)) continue;
        const string other = words[between(random, 0, i - 1)];
        const int cut = magnitude(random, 0, min(size_of(other), 3));
        words[i] =
            string(other.rbegin(), other.rend()).substr(one_in(random, 2) ? cut : 0, other.size() - cut);
    }
    set<string> seen;
    erase_if(words, [&](const string& word) { return !seen.insert(word).second; });
}

void prove() {
    PROVE(always(generate, all_distinct<vector<string>>, vector<string>(9, "xyz")));
}
