// call: sumZero(int n)
// examples: ba80 c93e 553c

string check(int n, vector<int> received) {
    if (size_of(received) != n) return "it has the wrong length";
    if (!all_distinct(received)) return "a number is repeated";
    return total(received) == 0 ? "" : "its sum is " + to_string(total(received));
}

void prove() {
    PROVE(check(2, {9, -9}) == "");
    PROVE(check(2, {0, 0}) != "");
    PROVE(check(2, {0, 1}) != "");
}
