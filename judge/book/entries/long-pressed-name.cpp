// call: isLongPressedName(String name, String typed)
// examples: 6d31 af4c

void generate(string& name, string& typed, mt19937_64& random, double) {
    name = name.substr(0, 900);
    typed = name;
    for (int presses = magnitude(random, 0, 100); presses > 0; --presses) {
        const int at = index_in(random, typed);
        typed.insert(at, 1, typed[at]);
    }
    const char extra = pick(random, name);
    if (one_in(random, 2)) name.insert(between(random, 0, name.size()), 1, extra);
    if (one_in(random, 6)) typed.back() = pick(random, name);
}

void prove() {
    PROVE(sometimes(
        generate, [](string name, string typed) { return name == "xy" && typed == "xyy"; }, string("xy"),
        string("p")));
}
