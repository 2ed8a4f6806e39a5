// call: reorganizeString(String s)
// examples: 37bf dbe1

string check(string s, string received) {
    if (received.empty()) return 2 * top_count(s) > size_of(s) + 1 ? "" : "an arrangement exists";
    if (sorted(received) != sorted(s)) return "it is not a rearrangement of s";
    return adjacent_find(received.begin(), received.end()) == received.end() ? ""
                                                                             : "two neighbours are equal";
}

void prove() {
    PROVE(check("xxyz", "zxyx") == "");
    PROVE(check("xxyz", "yxxz") != "");
    PROVE(check("xxyz", "") != "");
}
