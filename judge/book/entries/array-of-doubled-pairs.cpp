// call: canReorderDoubled(int[] arr)
// examples: a092 8082 0985

void generate(vector<int>& arr, mt19937_64& random, double) {
    for (size_t i = 0; i < arr.size(); i += 2) {
        if (abs(arr[i]) > 50000) arr[i] /= 2;
        arr[i + 1] = 2 * arr[i];
    }
    if (one_in(random, 2)) pick(random, arr) /= 2;
    mix(random, arr);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> arr) {
            return sorted(arr) == vector{7, 14};
        },
        vector<int>{7, 9}));
}
