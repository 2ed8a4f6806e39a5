// call: customSortString(String order, String s)
// examples: a45f 8d2b

string check(string order, string s, string received) {
    if (sorted(received) != sorted(s)) return "it is not a rearrangement of s";
    vector<size_t> ranks;
    for (char letter : received)
        if (order.find(letter) != string::npos) ranks.push_back(order.find(letter));
    return ranks == sorted(ranks) ? "" : "two letters are out of order";
}

void prove() {
    PROVE(check("zx", "xqz", "zqx") == "");
    PROVE(check("zx", "xqz", "qxz") != "");
}
