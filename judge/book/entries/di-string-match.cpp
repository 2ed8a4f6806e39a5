// call: diStringMatch(String s)
// examples: 3459 799c efa3

string check(string s, vector<int> received) {
    if (sorted(received) != from_to(0, size_of(s))) return "it is not a permutation of 0 to n";
    for (size_t i = 0; i < s.size(); ++i)
        if ((received[i] < received[i + 1]) != (s[i] == 'I'))
            return "it goes the wrong way after index " + to_string(i);
    return "";
}

void prove() {
    PROVE(check("DI", {1, 0, 2}) == "");
    PROVE(check("DI", {2, 1, 0}) != "");
}
