// call: reconstructMatrix(int upper, int lower, int[] colsum)
// examples: d308 9bba 6e65

string check(int upper, int lower, vector<int> colsum, vector<vector<int>> expected,
             vector<vector<int>> received) {
    if (received.empty()) return expected.empty() ? "" : "a matrix exists";
    if (!has_shape(received, 2, colsum.size())) return "it has the wrong shape";
    if (!all_between(received[0], 0, 1) || !all_between(received[1], 0, 1)) return "it is not binary";
    if (total(received[0]) != upper || total(received[1]) != lower) return "a row has the wrong sum";
    for (size_t i = 0; i < colsum.size(); ++i)
        if (received[0][i] + received[1][i] != colsum[i])
            return "column " + to_string(i) + " has the wrong sum";
    return "";
}

// The rows' sums add up to the columns'.
void generate(int& upper, int& lower, vector<int>& colsum, mt19937_64& random, double) {
    const int n = size_of(colsum), ones = total(colsum);
    upper = between(random, max(0, ones - n), min(n, ones));
    lower = ones - upper;
}

void prove() {
    PROVE(check(1, 1, {1, 1}, {{1, 0}, {0, 1}}, {{0, 1}, {1, 0}}) == "");
    PROVE(check(1, 1, {1, 1}, {{1, 0}, {0, 1}}, {{2, -1}, {-1, 2}}) != "");
    PROVE(check(1, 1, {1, 1}, {{1, 0}, {0, 1}}, {{1, 0}, {1, 0}}) != "");
    PROVE(check(1, 1, {1, 1}, {{1, 0}, {0, 1}}, {}) != "");
    PROVE(sometimes(
        generate, [](int upper, int lower, vector<int>) { return upper == 2 && lower == 2; }, 0, 0,
        vector<int>{1, 2, 1}));
}
