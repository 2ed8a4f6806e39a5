// call: isSelfCrossing(int[] distance)
// examples: 7fbf 1908 1eb0

// A spiral that widens and then narrows, and so crosses itself late or never.
void generate(vector<int>& distance, mt19937_64& random, double) {
    const int turn = index_in(random, distance);
    for (int i = 0; i < size_of(distance); ++i) {
        const int before = i < 2 ? between(random, 1, 3) : distance[i - 2];
        distance[i] = clamp(i <= turn       ? before + between(random, 1, 2)
                            : i == turn + 1 ? between(random, 1, before)
                                            : before - 1,
                            1, 100000);
    }
    slip(random, distance, vector<int>(distance));
}

void prove() {
    PROVE(sometimes(
        generate,
        [](const vector<int>& distance) { return distance[8] > distance[6] && distance[6] > distance[4]; },
        vector<int>(12, 1)));
}
