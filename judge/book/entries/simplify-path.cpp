// call: simplifyPath(String path)
// examples: 36bc dbbc 5672 9e6f f607
// settles: def1

bool valid(const string& path) {
    return path[0] == '/' && only(path, letters + digits + "./_");
}

void generate(string& path, mt19937_64& random, double scale) {
    const vector<string> names = {"", ".", "..", "..", "...", "a", "b_1", ".c", "..D", "e."};
    const int length = size_at(random, scale, 1, 3000) + 4;
    for (path = ""; size_of(path) < length;) path += "/" + pick(random, names);
    path = path.substr(0, 3000);
}

void prove() {
    PROVE(valid("/x_//..7"));
    PROVE(!valid("x/") && !valid("/x y"));
    PROVE(always(generate, valid, string()));
}
