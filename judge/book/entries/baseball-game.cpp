// call: calPoints(String[] operations)
// examples: 7d8f f46a d045
// settles: 216d 62dd 8a07 8bfa

// With all scores taken as positive, the sum stays within an int.
bool valid(vector<string> operations) {
    vector<long long> sizes;
    for (const string& operation : operations) {
        const size_t n = sizes.size();
        if (operation == "C" && n >= 1) {
            sizes.pop_back();
        } else if (operation == "D" && n >= 1) {
            sizes.push_back(2 * sizes.back());
        } else if (operation == "+" && n >= 2) {
            sizes.push_back(sizes[n - 1] + sizes[n - 2]);
        } else if (Reader in(operation); in.number(-30000, 30000) && in.done()) {
            sizes.push_back(abs(in.value));
        } else {
            return false;
        }
        if (total(sizes) > INT_MAX) return false;
    }
    return true;
}

void generate(vector<string>& operations, mt19937_64& random, double) {
    const int most = magnitude(random, 1, 30000);
    int scores = 0;
    for (string& operation : operations) {
        operation = word_of(random, 1, "CD+");
        if (one_in(random, 2) || scores < (operation == "+" ? 2 : 1))
            operation = to_string(between(random, -most, most));
        scores += operation == "C" ? -1 : 1;
    }
}

void prove() {
    PROVE(valid({"-7", "D", "+", "C"}));
    PROVE(!valid({"7", "D", "C", "+"}));
    PROVE(!valid({"7x"}));
    PROVE(sometimes(generate, valid, vector<string>{"-7", "D", "+", "C"}));
}
