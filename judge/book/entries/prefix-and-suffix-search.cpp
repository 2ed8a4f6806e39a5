// call: WordFilter
// examples: 837b

// Asks for the beginning of one word and the end of it or of another.
void generate(vector<string>& calls, vector<vector<Item>>& arguments, mt19937_64& random, double) {
    const auto words = arguments[0][0].as<vector<string>>();
    for (size_t call = 1; call < calls.size(); ++call) {
        const string first = pick(random, words), last = one_in(random, 3) ? pick(random, words) : first;
        arguments[call] = {Item(first.substr(0, 1 + index_in(random, first))),
                           Item(last.substr(index_in(random, last)))};
    }
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<string>, vector<vector<Item>> arguments) { return arguments[1][0].as<string>() == "xy"; },
        vector<string>{"WordFilter", "f"},
        vector<vector<Item>>{{Item(vector<string>{"xyz"})}, {Item(string("p")), Item(string("q"))}}));
}
