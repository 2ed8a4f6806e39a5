// call: shortestSuperstring(String[] words)
// examples: 37a1 1c43

string check(vector<string> words, string expected, string received) {
    for (const string& word : words)
        if (received.find(word) == string::npos) return "it lacks " + word;
    return received.size() <= expected.size() ? "" : "a shorter one exists";
}

void prove() {
    PROVE(check({"xy", "yx"}, "xyx", "yxy") == "");
    PROVE(check({"xy", "yx"}, "xyx", "xyyx") != "");
    PROVE(check({"xy", "yx"}, "xyx", "xyy") != "");
}
