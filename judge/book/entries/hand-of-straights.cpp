// call: isNStraightHand(int[] hand, int groupSize)
// examples: 83aa ef0e

void generate(vector<int>& hand, int& groupSize, mt19937_64& random, double) {
    groupSize = magnitude(random, 1, groupSize);
    hand.resize(hand.size() - hand.size() % groupSize);
    for (int i = 0; i < size_of(hand); ++i)
        hand[i] = i % groupSize == 0 ? min(hand[i], 1'000'000'000 - groupSize) : hand[i - 1] + 1;
    if (one_in(random, 3)) ++pick(random, hand);
    mix(random, hand);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> hand, int) {
            return sorted(hand) == vector{10, 11, 50, 51};
        },
        vector<int>{10, 30, 50, 70}, 2));
}
