// call: openLock(String[] deadends, String target)
// examples: 2597 c39f 0cc0

// Dead ends crowd round the start or the target, so that detours are needed.
void generate(vector<string>& deadends, string& target, mt19937_64& random, double) {
    for (string& code : deadends) {
        string near = one_in(random, 2) ? "0000" : target;
        for (int turns = between(random, 1, 1 + size_of(deadends) / 8) % 6; turns >= 0; --turns) {
            char& wheel = pick(random, near);
            wheel = digits[(wheel - '0' + (one_in(random, 2) ? 1 : 9)) % 10];
        }
        if (one_in(random, 2)) near = code;
        if (near != target && near != "0000") code = near;
    }
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<string> deadends, string) { return counts(deadends[0])['0'] == 2; },
        vector<string>{"5555"}, string("7777")));
}
