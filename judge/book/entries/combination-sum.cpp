// call: combinationSum(int[] candidates, int target)
// examples: 4fb6 1315 3111
// settles: b41f

bool valid(const vector<int>& candidates, int target) {
    vector<long long> ways(target + 1);
    ways[0] = 1;
    for (int one : candidates)
        for (int sum = one; sum <= target; ++sum) ways[sum] += ways[sum - one];
    return ways[target] < 150;
}

void generate(vector<int>& candidates, int& target, mt19937_64& random, double) {
    while (!valid(candidates, target)) target -= between(random, 1, 3);
}

void prove() {
    PROVE(valid({4, 9}, 40));
    PROVE(!valid(from_to(2, 12), 40));
    PROVE(always(generate, valid, from_to(2, 12), 40));
}
