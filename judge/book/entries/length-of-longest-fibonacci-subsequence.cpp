// call: lenLongestFibSubseq(int[] arr)
// examples: 0322 8803
// settles: c636

// Plants one sequence among the numbers.
void generate(vector<int>& arr, mt19937_64& random, double) {
    long long a = magnitude(random, 1, arr[0]), b = a + magnitude(random, 1, arr[1]);
    set<int> all(arr.begin(), arr.end());
    for (int left = between(random, 3, 40); left > 0 && a <= 1e9; --left, a = exchange(b, a + b))
        all.insert(a);
    arr.assign(all.begin(), next(all.begin(), min<size_t>(all.size(), 1000)));
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int> arr) { return arr.size() > 10; }, vector<int>{10, 40, 90}));
}
