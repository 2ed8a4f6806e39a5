// call: makesquare(int[] matchsticks)
// examples: b389 ac70

// Four equal sides are broken up. Then one stick may give some length to another.
void generate(vector<int>& matchsticks, mt19937_64& random, double) {
    const int count = max(size_of(matchsticks), between(random, 4, 7));
    matchsticks.assign(4, magnitude(random, 15, 99'999'999));
    while (size_of(matchsticks) < count)
        if (int& stick = pick(random, matchsticks); stick > 1) {
            const int piece = between(random, 1, stick - 1);
            stick -= piece;
            matchsticks.push_back(piece);
        }
    mix(random, matchsticks);
    if (matchsticks[0] > 1 && one_in(random, 2)) --matchsticks[0], ++matchsticks[1];
}

void prove() {
    PROVE(always(
        generate, [](const vector<int>& sticks) { return total(sticks) % 4 == 0; }, vector<int>(9)));
}
