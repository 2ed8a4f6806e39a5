// call: exclusiveTime(int n, String[] logs)
// examples: 60e4 6151 f716
// settles: 4a39 667d 6bc4 998b c1c6

// A start is at the beginning of its time and an end at the close of its own, and these moments only rise.
bool valid(int n, vector<string> logs) {
    vector<int> running;
    long long last = -1;
    for (const string& log : logs) {
        Reader in(log);
        if (!in.number(0, n - 1)) return false;
        const int id = in.value;
        const bool ends = in.take(":end:");
        if (!(ends || in.take(":start:")) || !in.number(0, 1e9) || !in.done()) return false;
        if (exchange(last, 2 * in.value + ends) >= 2 * in.value + ends) return false;
        if (ends && (running.empty() || running.back() != id)) return false;
        ends ? running.pop_back() : running.push_back(id);
    }
    return running.empty();
}

void generate(int& n, vector<string>& logs, mt19937_64& random, double) {
    const string calls = brackets(random, size_of(logs) / 2);
    const int pause = magnitude(random, 1, 1e9 / size_of(calls) - 1);
    vector<int> running;
    int time = 0;
    logs.clear();
    for (size_t i = 0; i < calls.size(); ++i) {
        const bool starts = calls[i] == '(';
        if (i > 0) time += between(random, calls[i - 1] == '(' && !starts ? 0 : 1, pause);
        if (starts) running.push_back(between(random, 0, n - 1));
        logs.push_back(to_string(running.back()) + (starts ? ":start:" : ":end:") + to_string(time));
        if (!starts) running.pop_back();
    }
}

void prove() {
    PROVE(valid(2, {"1:start:4", "0:start:5", "0:end:5", "1:end:9"}));
    PROVE(!valid(2, {"1:start:4", "0:start:5", "1:end:6", "0:end:9"}));
    PROVE(!valid(2, {"1:start:4", "1:end:3"}));
    PROVE(always(generate, valid, 2, vector<string>{"1:start:4", "0:start:5", "0:end:5", "1:end:9"}));
}
