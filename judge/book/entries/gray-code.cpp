// call: grayCode(int n)
// examples: c99a 5ae1

string check(int n, const vector<int>& received) {
    if (sorted(received) != from_to(0, (1 << n) - 1)) return "it does not hold each n-bit number once";
    if (received[0] != 0) return "it does not start with 0";
    for (int i = 0; i < size_of(received); ++i)
        if (!has_single_bit<unsigned>(received[i] ^ received[(i + 1) % received.size()]))
            return "item " + to_string(i) + " and the next differ in more than one bit";
    return "";
}

void prove() {
    PROVE(check(3, {0, 4, 5, 7, 6, 2, 3, 1}) == "");
    PROVE(check(3, {0, 1, 3, 2, 6, 4, 5, 7}) != "");
    PROVE(check(1, {1, 0}) != "");
}
