// call: recoverArray(int n, int[] sums)
// examples: 8fa5 b492 17a4
// settles: 7a6e

vector<int> subset_sums(const vector<int>& items) {
    vector<int> sums = {0};
    for (int item : items)
        for (int i = size_of(sums) - 1; i >= 0; --i) sums.push_back(sums[i] + item);
    return sorted(sums);
}

string check(int n, vector<int> sums, vector<int> received) {
    if (size_of(received) != n) return "it has the wrong length";
    return all_between(received, -10000, 10000) && subset_sums(received) == sorted(sums)
               ? ""
               : "its subset sums differ";
}

// Up to a shift, the sums pair off by the gap between the least two, and so on. One of them is the empty
// set's.
bool valid(int, vector<int> sums) {
    if (!has(sums, 0)) return false;
    for (multiset<int> left(sums.begin(), sums.end()), lower; left.size() > 1; left.swap(lower)) {
        const int gap = *next(left.begin()) - *left.begin();
        while (!left.empty()) {
            const auto partner = left.find(*lower.insert(left.extract(left.begin())) + gap);
            if (partner == left.end()) return false;
            left.erase(partner);
        }
    }
    return true;
}

void generate(int& n, vector<int>& sums, mt19937_64& random, double) {
    const int most = magnitude(random, 1, 10000 / n);
    vector<int> items(n);
    for (int& item : items) item = between(random, -most, most);
    sums = shuffled(random, subset_sums(items));
}

void prove() {
    PROVE(check(2, {0, 4, -4, 0}, {-4, 4}) == "");
    PROVE(check(2, {0, 5, -4, 1}, {-5, 4}) != "");
    PROVE(valid(2, {0, 5, -4, 1}));
    PROVE(!valid(2, {0, 5, -4, 2}));
    PROVE(!valid(1, {3, 5}));
    PROVE(always(generate, valid, 2, vector<int>{0, 5, -4, 1}));
}
