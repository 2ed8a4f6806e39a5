// call: judgeCircle(String moves)
// examples: 7011 bf96

// Each move has its opposite, but for one at times.
void generate(string& moves, mt19937_64& random, double) {
    const string ways = "UDLR";
    for (size_t i = 1; i < moves.size(); i += 2) moves[i] = ways[ways.find(moves[i - 1]) ^ 1];
    if (one_in(random, 4)) pick(random, moves) = pick(random, ways);
    mix(random, moves);
}

void prove() {
    PROVE(sometimes(
        generate, [](string moves) { return sorted(moves) == "DLRU"; }, string("ULLL")));
}
