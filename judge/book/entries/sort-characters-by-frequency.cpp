// call: frequencySort(String s)
// examples: b379 1e6e 0628

string check(const string& s, const string& received) {
    auto times = counts(s);
    if (counts(received) != times) return "it does not hold the same characters";
    for (int at = 0, last = INT_MAX; at < size_of(s); at += last) {
        const int due = times[received[at]];
        if (due > exchange(last, due)) return "a rarer character comes before index " + to_string(at);
        if (received.compare(at, due, string(due, received[at])) != 0) return "equal characters are apart";
    }
    return "";
}

void prove() {
    PROVE(check("xyxyz", "yyxxz") == "" && check("xyxyz", "xxyyz") == "");
    PROVE(check("xyxyz", "xyxyz") != "" && check("xyxyz", "zxxyy") != "" && check("xyxyz", "xxyy") != "");
}
