// call: missingRolls(int[] rolls, int mean, int n)
// examples: 8617 6974 7eb3

string check(vector<int> rolls, int mean, int n, vector<int> received) {
    const long long missing = mean * (size_of(rolls) + n) - total(rolls);
    if (received.empty()) return missing < n || missing > 6 * n ? "" : "such rolls exist";
    if (size_of(received) != n || !all_between(received, 1, 6)) return "it is not n rolls of a die";
    return total(received) == missing ? "" : "the mean is wrong";
}

void prove() {
    PROVE(check({2}, 3, 2, {6, 1}) == "");
    PROVE(check({2}, 3, 2, {7, 0}) != "");
    PROVE(check({2}, 3, 2, {}) != "");
}
