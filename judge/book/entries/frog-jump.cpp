// call: canCross(int[] stones)
// examples: c738 4a3a

// A frog's own trail, with stones to mislead, and perhaps one missing.
void generate(vector<int>& stones, mt19937_64& random, double) {
    set<int> made = {0, 1};
    for (int at = 1, jump = 1; made.size() < stones.size();) {
        jump = max(1, jump + between(random, -1, 1));
        made.insert(made.size() % 4 == 3 && one_in(random, 2) ? at + between(random, 1, jump + 2)
                                                              : at += jump);
    }
    stones.assign(made.begin(), made.end());
    if (stones.size() > 2 && one_in(random, 2))
        stones.erase(stones.end() - magnitude(random, 1, size_of(stones) - 1));
}

void prove() {
    PROVE(always(
        generate, [](const vector<int>& stones) { return stones[0] == 0 && stones.back() < 60; },
        vector<int>(9)));
}
