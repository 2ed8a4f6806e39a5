// call: titleToNumber(String columnTitle)
// examples: ea5a fd50 1d66
// settles: 0989

bool valid(const string& columnTitle) {
    return columnTitle.size() < 7 || columnTitle <= "FXSHRXW";
}

void prove() {
    PROVE(valid("ZZZZZZ"));
    PROVE(!valid("FXSHRXX"));
}
