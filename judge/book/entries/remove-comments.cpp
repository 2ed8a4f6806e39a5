// call: removeComments(String[] source)
// examples: 12f6 f377
// settles: 1dd6 1f40 41bb

bool ends_in_comment(const vector<string>& source) {
    bool is_open = false;
    for (const string& line : source)
        for (Reader in(line); !in.done() && (is_open || !in.take("//"));)
            if (in.take(is_open ? "*/" : "/*")) {
                is_open = !is_open;
            } else {
                ++in.at;
            }
    return is_open;
}

bool valid(vector<string> source) {
    return flattened(source).find_first_of("'\"") == string::npos && !ends_in_comment(source);
}

void generate(vector<string>& source, mt19937_64& random, double) {
    const vector<string> pieces = {"/*", "*/", "//", "/", "*", " ", "a", "b;", "c = d", "{", "}"};
    for (string& line : source) {
        const size_t length = min<size_t>(line.size(), 72);
        for (line.clear(); line.size() < length;) line += pick(random, pieces);
    }
    if (ends_in_comment(source)) source.back() += " */e";
}

void prove() {
    PROVE(valid({"x/*/", "*/y // /*"}));
    PROVE(!valid({"x/*/"}));
    PROVE(!valid({"'x'"}));
    PROVE(always(generate, valid, vector<string>{"x/*/", "*/y // /*"}));
}
