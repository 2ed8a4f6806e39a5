// call: alphabetBoardPath(String target)
// examples: 7eda 0caf

string check(string target, string expected, string received) {
    int row = 0, col = 0;
    string typed;
    if (!only(received, "UDLR!")) return "it has an unknown move";
    for (char move : received) {
        row += (move == 'D') - (move == 'U');
        col += (move == 'R') - (move == 'L');
        if (row < 0 || col < 0 || col > 4 || 5 * row + col > 25) return "it leaves the board";
        if (move == '!') typed += lowercase[5 * row + col];
    }
    if (typed != target) return "it types another text";
    return received.size() <= expected.size() ? "" : "a shorter path exists";
}

void prove() {
    PROVE(check("g", "DR!", "RD!") == "");
    PROVE(check("g", "DR!", "RDUD!") != "");
    PROVE(check("zv", "DDDDD!UR!", "DDDDD!RU!") != "");
}
