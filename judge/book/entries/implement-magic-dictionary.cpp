// call: MagicDictionary
// examples: 017a
// settles: 83bd

bool valid(vector<string> calls, vector<vector<Item>>) {
    return calls.size() >= 2 && calls[1] == "buildDict" && counts(calls)["buildDict"] == 1;
}

// Searches for words of the dictionary with up to two letters changed.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const string alphabet = lowercase.substr(0, magnitude(random, 2, 26));
    const int longest = size_at(random, scale, 2, 100);
    set<string> words;
    for (int left = size_at(random, scale, 1, 100); left > 0; --left)
        words.insert(word_of(random, between(random, 1, longest), alphabet));
    const vector<string> dictionary = shuffled(random, vector<string>(words.begin(), words.end()));
    Script script(calls, arguments, {});
    script.add("buildDict", {Item(dictionary)});
    for (int left = size_at(random, scale, 1, 100); left > 0; --left) {
        string word = pick(random, dictionary);
        for (int changes = between(random, 0, 2); changes > 0; --changes)
            pick(random, word) = pick(random, alphabet);
        if (word.size() > 1 && one_in(random, 6)) word.pop_back();
        script.add("search", {Item(word)});
    }
}

void prove() {
    PROVE(valid({"MagicDictionary", "buildDict", "search"},
                {{}, {Item(vector<string>{"x"})}, {Item(string("y"))}}));
    PROVE(!valid({"MagicDictionary", "search", "buildDict"},
                 {{}, {Item(string("y"))}, {Item(vector<string>{"x"})}}));
    PROVE(always(generate, valid, vector<string>{"MagicDictionary", "buildDict", "search"},
                 vector<vector<Item>>{{}, {Item(vector<string>{"x"})}, {Item(string("y"))}}));
}
