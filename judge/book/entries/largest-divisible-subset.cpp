// call: largestDivisibleSubset(int[] nums)
// examples: 5a50 8c30

string check(const vector<int>& nums, const vector<int>& expected, vector<int> received) {
    received = sorted(received);
    const vector<int> all = sorted(nums);
    if (!includes(all.begin(), all.end(), received.begin(), received.end())) return "it is no subset of nums";
    for (int i = 1; i < size_of(received); ++i)
        if (received[i] % received[i - 1] != 0)
            return to_string(received[i - 1]) + " does not divide " + to_string(received[i]);
    return received.size() < expected.size() ? "a subset of " + to_string(expected.size()) + " exists" : "";
}

// Each number is a small multiple of another.
void generate(vector<int>& nums, mt19937_64& random, double) {
    vector<int> made = {between(random, 1, 3), between(random, 4, 7)};
    for (int left = 2 * size_of(nums); left > 0 && made.size() < nums.size(); --left)
        if (const long long next = 1LL * pick(random, made) * magnitude(random, 2, 12);
            next <= 2'000'000'000 && !has(made, next))
            made.push_back(next);
    nums = shuffled(random, made);
}

void prove() {
    PROVE(check({5, 10, 15}, {5, 10}, {15, 5}) == "");
    PROVE(check({5, 10, 15}, {5, 10}, {10, 15}) != "" && check({5, 10, 15}, {5, 10}, {5}) != "" &&
          check({5, 10, 15}, {5, 10}, {5, 5}) != "");
    PROVE(always(generate, all_distinct<vector<int>>, vector<int>(20)));
}
