// call: Encrypter
// examples: fcdc
// settles: 7d36 ede6

bool valid(vector<string> calls, vector<vector<Item>> arguments) {
    const auto keys = arguments[0][0].as<vector<char>>();
    const auto words = arguments[0][2].as<vector<string>>();
    if (set(keys.begin(), keys.end()).size() < keys.size() ||
        set(words.begin(), words.end()).size() < words.size())
        return false;
    for (size_t call = 1; call < calls.size(); ++call)
        if (calls[call] == "encrypt" &&
            !only(arguments[call][0].as<string>(), string(keys.begin(), keys.end())))
            return false;
    return true;
}

// Few codes, so that words collide, and texts that come from the dictionary.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double scale) {
    const string keys = shuffled(random, lowercase).substr(0, size_at(random, scale, 2, 26));
    vector<string> codes(keys.size());
    for (string& code : codes) code = word_of(random, 2, keys.substr(0, 2));
    const int longest = size_at(random, scale, 1, 100);
    set<string> words;
    for (int left = size_at(random, scale, 2, 100); left > 0; --left)
        words.insert(word_of(random, magnitude(random, 1, longest), keys + "z"));
    const vector<string> dictionary(words.begin(), words.end());
    Script script(calls, arguments,
                  {Item(vector<char>(keys.begin(), keys.end())), Item(codes), Item(dictionary)});
    for (int left = size_at(random, scale, 1, 100); left > 0; --left) {
        script.add("encrypt", {Item(word_of(random, size_at(random, scale, 1, 2000), keys))});
        string coded;
        for (char letter : pick(random, dictionary))
            coded += has(keys, letter) ? codes[keys.find(letter)] : "zz";
        script.add("decrypt", {Item(coded)});
    }
}

void prove() {
    const vector<string> calls = {"Encrypter", "encrypt"};
    const vector<Item> built = {Item(vector{'x'}), Item(vector<string>{"pq"}), Item(vector<string>{"y"})};
    PROVE(valid(calls, {built, {Item(string("xx"))}}));
    PROVE(!valid(calls, {built, {Item(string("xy"))}}));
    PROVE(!valid({"Encrypter"}, {{Item(vector{'x', 'x'}), Item(vector<string>{"pq", "rs"}), built[2]}}));
    PROVE(always(generate, valid, vector<string>{"Encrypter"}, vector<vector<Item>>{built}));
}
