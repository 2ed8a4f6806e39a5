// call: restoreMatrix(int[] rowSum, int[] colSum)
// examples: ceec b004
// settles: a2df

// Equal totals are enough for a matrix to exist.
string check(vector<int> rowSum, vector<int> colSum, vector<vector<int>> received) {
    if (!has_shape(received, rowSum.size(), colSum.size())) return "it has the wrong shape";
    if (!all_between(flattened(received), 0, INT_MAX)) return "it has a negative number";
    for (size_t r = 0; r < rowSum.size(); ++r)
        if (total(received[r]) != rowSum[r]) return "row " + to_string(r) + " has the wrong sum";
    for (size_t c = 0; c < colSum.size(); ++c) {
        long long sum = 0;
        for (const auto& row : received) sum += row[c];
        if (sum != colSum[c]) return "column " + to_string(c) + " has the wrong sum";
    }
    return "";
}

void prove() {
    PROVE(check({2, 2}, {1, 3}, {{0, 2}, {1, 1}}) == "");
    PROVE(check({2, 2}, {1, 3}, {{2, 0}, {-1, 3}}) != "");
    PROVE(check({2, 2}, {1, 3}, {{1, 1}, {1, 1}}) != "");
}
