// call: shoppingOffers(int[] price, int[][] special, int[] needs)
// examples: dc58 b10a
// settles: 99b2

bool valid(vector<int>, vector<vector<int>> special, vector<int>) {
    return all_of(special.begin(), special.end(),
                  [](const auto& offer) { return total(offer) > offer.back(); });
}

// Offers that are small enough to take.
void generate(vector<int>&, vector<vector<int>>& special, vector<int>& needs, mt19937_64& random, double) {
    for (auto& offer : special) {
        for (size_t i = 0; i < needs.size(); ++i) offer[i] = between(random, 0, needs[i]);
        if (total(offer) == offer.back()) offer[index_in(random, needs)] = 1;
    }
}

void prove() {
    PROVE(valid({3, 4}, {{0, 2, 0}}, {1, 1}));
    PROVE(!valid({3, 4}, {{0, 0, 5}}, {1, 1}));
    PROVE(always(generate, valid, vector<int>{3, 4}, vector<vector<int>>{{0, 2, 0}}, vector<int>{1, 1}));
}
