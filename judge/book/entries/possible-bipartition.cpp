// call: possibleBipartition(int n, int[][] dislikes)
// examples: cc3e dd9d

// The dislikes join two sides, but for one at times.
void generate(int& n, vector<vector<int>>& dislikes, mt19937_64& random, double) {
    const string sides = word_of(random, n + 1, "ab");
    int spared = between(random, 0, 1);
    erase_if(dislikes, [&](const auto& two) { return sides[two[0]] == sides[two[1]] && spared-- <= 0; });
}

void prove() {
    PROVE(sometimes(
        generate, [](int, vector<vector<int>> dislikes) { return dislikes.size() == 2; }, 3,
        vector<vector<int>>{{1, 2}, {1, 3}, {2, 3}}));
}
