// call: maxDepthAfterSplit(String seq)
// examples: 74c1 9c62
// assume: 1 <= seq.length <= 10000
// assume: seq consists of '(' and ')'.
// assume: The parentheses in seq are balanced.

// The depth of one side's brackets, or -1 if they do not balance.
int depth_of(const string& seq, const vector<int>& sides, int side) {
    int depth = 0, deepest = 0;
    for (size_t i = 0; i < seq.size() && depth >= 0; ++i)
        if (sides[i] == side) deepest = max(deepest, depth += seq[i] == '(' ? 1 : -1);
    return depth == 0 ? deepest : -1;
}

string check(string seq, vector<int> received) {
    if (received.size() != seq.size()) return "it has the wrong length";
    if (!all_between(received, 0, 1)) return "it has a value other than 0 and 1";
    const int a = depth_of(seq, received, 0), b = depth_of(seq, received, 1);
    if (a < 0 || b < 0) return "a side's brackets do not balance";
    return max(a, b) <= (depth_of(seq, vector<int>(seq.size()), 0) + 1) / 2 ? "" : "a shallower split exists";
}

void prove() {
    PROVE(check("(())", {1, 0, 1, 0}) == "");
    PROVE(check("(())", {0, 0, 0, 0}) != "");
    PROVE(check("(())", {0, 0, 1, 1}) != "");
}
