// call: pancakeSort(int[] arr)
// examples: 210c 1853

string check(vector<int> arr, vector<int> received) {
    if (received.size() > 10 * arr.size()) return "it takes too many flips";
    for (int k : received) {
        if (k < 1 || k > size_of(arr)) return "there is no flip of " + to_string(k);
        reverse(arr.begin(), arr.begin() + k);
    }
    return arr == sorted(arr) ? "" : "the flips leave arr unsorted";
}

void prove() {
    PROVE(check({2, 1}, {1, 2, 2, 2}) == "");
    PROVE(check({2, 1}, {2, 2}) != "");
    PROVE(check({2, 1}, {0, 2}) != "");
}
