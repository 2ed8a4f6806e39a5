// call: crackSafe(int n, int k)
// examples: af0d 5157
// settles: 8858

string check(int n, int k, string received) {
    const int passwords = lround(pow(k, n));
    if (!only(received, digits.substr(0, k))) return "it has a character that is no digit below k";
    set<string> tried;
    for (int i = 0; i + n <= size_of(received); ++i) tried.insert(received.substr(i, n));
    if (size_of(tried) < passwords) return "some password is never typed";
    return size_of(received) == passwords + n - 1 ? "" : "a shorter one exists";
}

void prove() {
    PROVE(check(1, 3, "201") == "");
    PROVE(check(1, 3, "0120") != "");
    PROVE(check(1, 3, "013") != "");
    PROVE(check(1, 3, "011") != "");
}
