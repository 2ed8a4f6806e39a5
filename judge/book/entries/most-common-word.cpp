// call: mostCommonWord(String paragraph, String[] banned)
// examples: 55f6 971e
// settles: c260

bool valid(string paragraph, vector<string> banned) {
    for (char& c : paragraph) c = isalpha(c) ? tolower(c) : ' ';
    vector<int> times;
    for (const auto& [word, count] : counts(split(paragraph, ' ')))
        if (!word.empty() && !has(banned, word)) times.push_back(count);
    return !times.empty() && count(times.begin(), times.end(), sorted(times).back()) == 1;
}

void generate(string& paragraph, vector<string>& banned, mt19937_64& random, double) {
    const size_t length = min<size_t>(paragraph.size(), 990);
    const int words = magnitude(random, 2, 40);
    const vector<string> gaps = {" ", " ", " ", ", ", ",", ". ", "! ", "? ", "; ", "' "};
    for (paragraph.clear(); paragraph.size() < length;) {
        if (!paragraph.empty()) paragraph += pick(random, gaps);
        for (char c : name_for(between(random, 0, words))) paragraph += one_in(random, 4) ? toupper(c) : c;
    }
    if (one_in(random, 2)) paragraph += ".";
    for (int i = between(random, 0, min(size_of(banned), words / 2)); i > 0; --i)
        banned[i - 1] = name_for(between(random, 0, words));
}

void prove() {
    PROVE(valid("X y,x! z z z", {"z"}));
    PROVE(!valid("X y", {}));
    PROVE(!valid("X.", {"x"}));
    PROVE(sometimes(generate, valid, string("X y,x! z z z"), vector<string>{"z"}));
}
