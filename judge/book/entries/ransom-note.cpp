// call: canConstruct(String ransomNote, String magazine)
// examples: 1556 0574 d4ec

void generate(string& ransomNote, string& magazine, mt19937_64& random, double) {
    ransomNote = shuffled(random, magazine).substr(magnitude(random, 0, size_of(magazine) - 1));
    slip(random, ransomNote, magazine);
}

void prove() {
    PROVE(always(
        generate, [](const string& note, const string& magazine) { return only(note, magazine); },
        string("q"), string("melon")));
}
