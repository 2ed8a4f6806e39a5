// call: minWindow(String s, String t)
// examples: e25e 8bdd a033
// settles: a7b8

// The shortest windows must all be the same text.
bool valid(const string& s, const string& t) {
    int lacking[128] = {}, unmet = size_of(t);
    for (char c : t) ++lacking[c];
    string_view best;
    bool is_tied = false;
    for (int from = 0, to = 0; to < size_of(s);) {
        for (unmet -= lacking[s[to++]]-- > 0; unmet == 0; unmet += ++lacking[s[from++]] > 0) {
            const string_view window(&s[from], to - from);
            if (best.empty() || window.size() < best.size()) best = window, is_tied = false;
            is_tied = is_tied || (window.size() == best.size() && window != best);
        }
    }
    return !is_tied;
}

void generate(string& s, string& t, mt19937_64& random, double) {
    t = shuffled(random, s).substr(0, magnitude(random, 1, size_of(s)));
}

void prove() {
    PROVE(valid("xyzxy", "yx") && valid("x", "yy"));
    PROVE(!valid("xyzyx", "xy"));
    PROVE(sometimes(
        generate, [](const string&, const string& t) { return sorted(t) == "xy"; }, string("xy"),
        string("q")));
}
