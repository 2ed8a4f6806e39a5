// call: rotateString(String s, String goal)
// examples: a1f8 0bbe

void generate(string& s, string& goal, mt19937_64& random, double) {
    goal = s;
    rotate(goal.begin(), goal.begin() + index_in(random, s), goal.end());
    if (one_in(random, 3)) swap(pick(random, goal), pick(random, goal));
}

void prove() {
    PROVE(sometimes(
        generate, [](string, string goal) { return goal == "zxy"; }, string("xyz"), string("p")));
}
