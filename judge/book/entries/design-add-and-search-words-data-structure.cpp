// call: WordDictionary
// examples: 729f
// settles: 5c34

bool valid(const vector<string>& calls, const vector<vector<Item>>& arguments) {
    for (int call = 1; call < size_of(calls); ++call)
        if (counts(arguments[call][0].as<string>())['.'] > (calls[call] == "search" ? 2 : 0)) return false;
    return true;
}

// Most words start as an earlier one does.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    vector<string> words = {word_of(random, magnitude(random, 1, 25), lowercase)};
    for (int call = 1; call < size_of(calls); ++call) {
        string word = pick(random, words);
        if (one_in(random, 3)) word.resize(between(random, 1, min(size_of(word) + 2, 25)), 'a');
        slip(random, word, lowercase);
        words.push_back(word);
        for (int dots = calls[call] == "search" ? between(random, 0, 2) : 0; dots > 0; --dots)
            pick(random, word) = '.';
        arguments[call][0] = Item(word);
    }
}

void prove() {
    const vector<string> calls = {"WordDictionary", "search"};
    PROVE(valid(calls, {{}, {Item(".x.")}}));
    PROVE(!valid(calls, {{}, {Item("...")}}));
    PROVE(always(generate, valid, calls, vector<vector<Item>>{{}, {Item("...")}}));
}
