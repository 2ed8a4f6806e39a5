// call: constructArray(int n, int k)
// examples: 17b5 0acb

string check(int n, int k, vector<int> received) {
    if (sorted(received) != from_to(1, n)) return "it is not a permutation of 1 to n";
    set<int> gaps;
    for (int i = 1; i < n; ++i) gaps.insert(abs(received[i] - received[i - 1]));
    return size_of(gaps) == k ? "" : "it has " + to_string(gaps.size()) + " different gaps";
}

void prove() {
    PROVE(check(4, 2, {4, 2, 3, 1}) == "");
    PROVE(check(4, 2, {1, 4, 2, 3}) != "");
    PROVE(check(4, 2, {1, 3, 2, 1}) != "");
}
