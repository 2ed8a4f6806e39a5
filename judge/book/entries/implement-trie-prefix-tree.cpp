// call: Trie
// examples: 48da

// Most words start as an earlier one does.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    for (int call = 2; call < size_of(calls); ++call) {
        string word = arguments[between(random, 1, call - 1)][0].as<string>();
        if (one_in(random, 2))
            word.resize(between(random, 1, min(size_of(word) + 2, 2000)), pick(random, lowercase));
        if (word.size() <= 2 * arguments[call][0].as<string>().size() + 4) arguments[call][0] = Item(word);
    }
}

void prove() {
    PROVE(always(
        generate,
        [](const vector<string>&, const vector<vector<Item>>& arguments) {
            return arguments[2][0].as<string>()[0] == 'o';
        },
        vector<string>(3), vector<vector<Item>>{{}, {Item("oak")}, {Item("elm")}}));
}
