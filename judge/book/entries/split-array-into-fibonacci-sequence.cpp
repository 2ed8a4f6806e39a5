// call: splitIntoFibonacci(String num)
// examples: fa27 4e17 1da1

string check(string num, vector<int> expected, vector<int> received) {
    if (received.empty()) return expected.empty() ? "" : "a split exists";
    if (received.size() < 3) return "it has fewer than three numbers";
    string written;
    for (int number : received) written += to_string(number);
    if (written != num) return "its numbers do not spell num";
    for (size_t i = 2; i < received.size(); ++i)
        if (0LL + received[i - 2] + received[i - 1] != received[i])
            return "index " + to_string(i) + " is not the sum of the two before it";
    return "";
}

// Spells a sequence, which may pass 2^31, have a leading zero or have one digit changed.
void generate(string& num, mt19937_64& random, double scale) {
    long long a = magnitude(random, 0, 2e9), b = magnitude(random, 0, 2e9);
    const int count = size_at(random, scale, 3, 45);
    const bool overflows = one_in(random, 4);
    num = one_in(random, 10) ? "0" : "";
    for (int i = 0; i < count && num.size() < 188 && (a <= INT_MAX || i < 3); ++i) {
        num += to_string(a);
        a = exchange(b, a + b);
    }
    if (overflows) num += to_string(a);
    if (one_in(random, 5)) pick(random, num) = pick(random, digits);
}

void prove() {
    PROVE(check("2202222", {22, 0, 22, 22}, {220, 2, 222}) == "");
    PROVE(check("2202222", {22, 0, 22, 22}, {2, 20, 22, 22}) != "");
    PROVE(check("2202222", {22, 0, 22, 22}, {}) != "");
    PROVE(sometimes(
        generate, [](string num) { return num.size() > 20; }, string("7")));
}
