// call: strongPasswordChecker(String password)
// examples: 6d8e ea64 96dd

// Runs of one character, whose lengths decide the answer.
void generate(string& password, mt19937_64& random, double) {
    const string alphabet = word_of(random, between(random, 1, 5), "abAB12.!");
    const int length = between(random, 1, min(50, 4 * size_of(password) + 4));
    for (password = ""; size_of(password) < length;)
        password += string(magnitude(random, 1, 12), alphabet[password.size() % alphabet.size()]);
    password.resize(length);
}

void prove() {
    PROVE(sometimes(
        generate, [](const string& made) { return made.size() > 20 && made[0] == made[1]; }, string(9, 'x')));
}
