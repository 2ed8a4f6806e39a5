// call: shortestCompletingWord(String licensePlate, String[] words)
// examples: 2254 9099
// settles: b5c2 c636

bool valid(string plate, vector<string> words) {
    string wanted;
    for (char c : plate)
        if (isalpha(c)) wanted += tolower(c);
    wanted = sorted(wanted);
    return only(plate, letters + digits + " ") && !wanted.empty() &&
           any_of(words.begin(), words.end(), [&](string word) {
               word = sorted(word);
               return includes(word.begin(), word.end(), wanted.begin(), wanted.end());
           });
}

// The plate's letters come from one of the words.
void generate(string& plate, vector<string>& words, mt19937_64& random, double) {
    const int length = size_of(plate);
    plate = shuffled(random, pick(random, words));
    plate = plate.substr(0, between(random, 1, length));
    for (char& c : plate)
        if (one_in(random, 2)) c = toupper(c);
    plate = shuffled(random, plate + word_of(random, length - size_of(plate), "079  "));
}

void prove() {
    PROVE(valid("X 7x", {"xy", "xyx"}));
    PROVE(!valid("X 7x", {"xy"}));
    PROVE(sometimes(generate, valid, string("X 7x"), vector<string>{"xy", "xyx"}));
}
