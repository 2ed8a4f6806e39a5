// call: movesToStamp(String stamp, String target)
// examples: fb32 119c

string check(string stamp, string target, vector<int> expected, vector<int> received) {
    if (received.empty()) return expected.empty() ? "" : "the target can be stamped";
    if (received.size() > 10 * target.size()) return "it takes too many turns";
    string made(target.size(), '?');
    for (int at : received) {
        if (at < 0 || at > size_of(target) - size_of(stamp))
            return "the stamp does not fit at " + to_string(at);
        made.replace(at, stamp.size(), stamp);
    }
    return made == target ? "" : "the turns make another text";
}

void generate(string& stamp, string& target, mt19937_64& random, double) {
    stamp.resize(magnitude(random, 1, stamp.size()));
    const int last = size_of(target) - size_of(stamp);
    vector<int> turns = {last};
    for (int at = 0; at < last; at += between(random, 1, stamp.size())) turns.push_back(at);
    mix(random, turns);
    for (int at : turns) target.replace(at, stamp.size(), stamp);
    if (one_in(random, 4)) pick(random, target) = pick(random, stamp);
}

void prove() {
    PROVE(check("xy", "xyxy", {0, 2}, {1, 2, 0}) == "");
    PROVE(check("xy", "xyxy", {0, 2}, {0, 2, 1}) != "");
    PROVE(check("xy", "xyxy", {0, 2}, {0, 3}) != "");
    PROVE(check("xy", "xyxy", {0, 2}, {}) != "");
    PROVE(sometimes(
        generate, [](string, string target) { return target == "xyxyy"; }, string("xy"), string("zzzzz")));
}
