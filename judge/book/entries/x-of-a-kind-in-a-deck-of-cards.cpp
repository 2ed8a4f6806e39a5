// call: hasGroupsSizeX(int[] deck)
// examples: ea6f e01b

void generate(vector<int>& deck, mt19937_64& random, double) {
    const size_t group = magnitude(random, 1, deck.size());
    deck.resize(deck.size() - deck.size() % group);
    for (size_t i = 0; i < deck.size(); ++i) deck[i] = deck[i - i % group];
    if (one_in(random, 4)) pick(random, deck) = deck[0];
    mix(random, deck);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> deck) {
            return sorted(deck) == vector{1, 1, 3, 3};
        },
        vector<int>{1, 2, 3, 4}));
}
