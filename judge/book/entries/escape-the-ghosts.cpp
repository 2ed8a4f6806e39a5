// call: escapeGhosts(int[][] ghosts, int[] target)
// examples: b9ec 4394 fea2

// One ghost is about as far from the target as the start is.
void generate(vector<vector<int>>& ghosts, vector<int>& target, mt19937_64& random, double) {
    const int distance = abs(target[0]) + abs(target[1]), across = between(random, -distance, distance);
    const int up = distance - abs(across) + between(random, -1, 1);
    pick(random, ghosts) = {clamp(target[0] + across, -10000, 10000), clamp(target[1] + up, -10000, 10000)};
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<vector<int>> ghosts, vector<int>) {
            return abs(ghosts[0][0] - 2) + abs(ghosts[0][1]) == 2;
        },
        vector<vector<int>>{{900, 900}}, vector<int>{2, 0}));
}
