// call: spellchecker(String[] wordlist, String[] queries)
// examples: c8e7 b904

// Words that differ from earlier ones in case and in vowels.
void generate(vector<string>& wordlist, vector<string>& queries, mt19937_64& random, double) {
    for (auto* words : {&wordlist, &queries})
        for (string& word : *words) {
            if (!one_in(random, 4)) word = pick(random, wordlist);
            if (one_in(random, 2)) pick(random, word) ^= 'a' ^ 'A';
            if (one_in(random, 2)) pick(random, word) = pick(random, string("aeiouAEIOUy"));
        }
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<string> wordlist, vector<string> queries) {
            return queries[0].size() == 2 && queries[0] != wordlist[0];
        },
        vector<string>{"xa"}, vector<string>{"p"}));
}
