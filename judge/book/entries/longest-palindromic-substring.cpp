// call: longestPalindrome(String s)
// examples: 7827 5fef

string check(const string& s, const string& expected, const string& received) {
    if (s.find(received) == string::npos) return "it is no substring of s";
    if (!equal(received.begin(), received.end(), received.rbegin())) return "it is no palindrome";
    return received.size() < expected.size() ? "a palindrome of " + to_string(expected.size()) + " exists"
                                             : "";
}

void prove() {
    PROVE(check("xyxy", "xyx", "yxy") == "");
    PROVE(check("xyxy", "xyx", "x") != "");
    PROVE(check("xyxy", "xyx", "xyxy") != "");
    PROVE(check("xyxy", "xyx", "yyy") != "");
}
