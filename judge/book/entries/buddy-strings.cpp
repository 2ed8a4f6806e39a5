// call: buddyStrings(String s, String goal)
// examples: fa60 7f65 2099

void generate(string& s, string& goal, mt19937_64& random, double) {
    goal = s;
    for (int swaps = between(random, 1, 2); swaps > 0; --swaps) swap(pick(random, goal), pick(random, goal));
    if (one_in(random, 5)) pick(random, goal) = pick(random, s);
}

void prove() {
    PROVE(sometimes(
        generate, [](string, string goal) { return goal == "zyx"; }, string("xyz"), string("p")));
}
