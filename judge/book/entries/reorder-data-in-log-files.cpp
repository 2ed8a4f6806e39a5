// call: reorderLogFiles(String[] logs)
// examples: fa1a d10f
// settles: 7f26 a5d5

bool valid(vector<string> logs) {
    return all_of(logs.begin(), logs.end(), [](const string& log) {
        const vector<string> words = split(log, ' ');
        const string content = log.substr(words[0].size());
        return words.size() >= 2 && !has(words, "") && only(words[0], lowercase + digits) &&
               (only(content, lowercase + " ") || only(content, digits + " "));
    });
}

void generate(vector<string>& logs, mt19937_64& random, double) {
    const int longest = magnitude(random, 1, 8), most = magnitude(random, 1, 10);
    for (string& log : logs) {
        const string alphabet = one_in(random, 3) ? "091" : "ab";
        log = word_of(random, between(random, 1, longest), "ab12");
        for (int words = between(random, 1, most); words > 0; --words)
            log += " " + word_of(random, between(random, 1, longest), alphabet);
    }
}

void prove() {
    PROVE(valid({"7x p q", "y 0 12"}));
    PROVE(!valid({"x p 7"}));
    PROVE(!valid({"xyz"}));
    PROVE(always(generate, valid, vector<string>{"7x p q", "y 0 12"}));
}
