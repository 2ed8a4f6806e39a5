// call: equationsPossible(String[] equations)
// examples: 56d0 925c

// True of some values, but for one at times.
void generate(vector<string>& equations, mt19937_64& random, double) {
    const string values = word_of(random, 26, digits.substr(0, between(random, 2, 6)));
    for (string& equation : equations)
        equation[1] = values[equation[0] - 'a'] == values[equation[3] - 'a'] ? '=' : '!';
    if (one_in(random, 2)) pick(random, equations)[1] ^= '=' ^ '!';
}

void prove() {
    PROVE(sometimes(
        generate, [](vector<string> equations) { return equations[0] == "x==x"; }, vector<string>{"x!=x"}));
}
