// call: canTransform(String start, String result)
// examples: 065e c407

// Legal moves, and at times one that goes the wrong way.
void generate(string& start, string& result, mt19937_64& random, double) {
    result = start;
    const auto two_at = [&](int at) { return result.substr(at, 2); };
    for (int moves = 2 * size_of(start); moves > 0; --moves) {
        const int at = index_in(random, result);
        if (two_at(at) == "XL" || two_at(at) == "RX") swap(result[at], result[at + 1]);
    }
    if (one_in(random, 2)) swap(pick(random, result), pick(random, result));
}

void prove() {
    PROVE(sometimes(
        generate, [](string, string result) { return result == "XRLX"; }, string("RXXL"), string("LLLL")));
}
