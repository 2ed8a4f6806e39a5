// call: fairCandySwap(int[] aliceSizes, int[] bobSizes)
// examples: be71 122b 46e4
// settles: 7e19 8af0 e1c7

string check(vector<int> alice, vector<int> bob, vector<int> received) {
    if (received.size() != 2) return "it is not a pair";
    if (!has(alice, received[0]) || !has(bob, received[1])) return "one of them has no such box";
    return total(alice) - total(bob) == 2 * (received[0] - received[1]) ? "" : "the totals still differ";
}

bool valid(vector<int> alice, vector<int> bob) {
    const long long lead = total(alice) - total(bob);
    const set<long long> boxes(bob.begin(), bob.end());
    return lead != 0 && lead % 2 == 0 &&
           any_of(alice.begin(), alice.end(), [&](int box) { return boxes.count(box - lead / 2); });
}

// Evens the totals out, and then exchanges two boxes.
void generate(vector<int>& alice, vector<int>& bob, mt19937_64& random, double) {
    const int most = max({2, sorted(alice).back(), sorted(bob).back()});
    bob.resize(clamp<long long>(bob.size(), (total(alice) + most - 1) / most, total(alice)), 1);
    settle(random, bob, total(alice), 1, most);
    int& given = pick(random, alice);
    swap(given, pick(random, bob));
}

void prove() {
    PROVE(check({3, 4, 9}, {5, 6, 9}, {4, 6}) == "");
    PROVE(check({3, 4, 9}, {5, 6, 9}, {7, 9}) != "");
    PROVE(check({3, 4, 9}, {5, 6, 9}, {3, 6}) != "");
    PROVE(valid({3, 4, 9}, {5, 6, 9}));
    PROVE(!valid({3, 9}, {4, 8}));
    PROVE(!valid({10}, {4}));
    PROVE(sometimes(generate, valid, vector<int>{3, 4, 9}, vector<int>{5, 6, 9}));
}
