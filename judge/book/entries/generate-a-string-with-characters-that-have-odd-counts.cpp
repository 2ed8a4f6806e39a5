// call: generateTheString(int n)
// examples: 803d fc3d ae05

string check(int n, string received) {
    if (size_of(received) != n || !only(received, lowercase)) return "it is not n lowercase letters";
    for (const auto& [letter, times] : counts(received))
        if (times % 2 == 0) return string(1, letter) + " occurs an even number of times";
    return "";
}

void prove() {
    PROVE(check(3, "xyz") == "");
    PROVE(check(3, "xyx") != "");
}
