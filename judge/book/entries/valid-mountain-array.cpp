// call: validMountainArray(int[] arr)
// examples: 47f6 24a0 dbe6

// A mountain, often with a flat step or one slope missing.
void generate(vector<int>& arr, mt19937_64& random, double) {
    const int step = magnitude(random, 1, 10000 / size_of(arr)), peak = index_in(random, arr);
    arr[peak] = step * size_of(arr);
    for (int i = peak - 1; i >= 0; --i) arr[i] = arr[i + 1] - between(random, 1, step);
    for (int i = peak + 1; i < size_of(arr); ++i) arr[i] = arr[i - 1] - between(random, 1, step);
    const int at = index_in(random, arr);
    if (one_in(random, 3)) arr[at] = arr[max(0, at - between(random, 1, 2))];
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<int> arr) { return arr[0] < arr[1] && arr[1] > arr[2]; }, vector<int>{0, 0, 0}));
}
