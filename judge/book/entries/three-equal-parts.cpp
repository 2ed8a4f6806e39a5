// call: threeEqualParts(int[] arr)
// examples: 44c6 0fa3 bf54

string check(vector<int> arr, vector<int> expected, vector<int> received) {
    if (received.size() != 2) return "it is not a pair";
    if (received == vector<int>{-1, -1}) return received == expected ? "" : "a division exists";
    const long long i = received[0], j = received[1], n = arr.size();
    if (i < 0 || i + 1 >= j || j >= n) return "a part is empty";
    const auto part = [&](long long from, long long to) {
        return vector<int>(find(arr.begin() + from, arr.begin() + to, 1), arr.begin() + to);
    };
    return part(0, i + 1) == part(i + 1, j) && part(i + 1, j) == part(j, n) ? "" : "the parts differ";
}

// Three copies of one number, each after some zeros; at times with one slip.
void generate(vector<int>& arr, mt19937_64& random, double) {
    const int room = size_of(arr) / 3;
    const vector<int> part(arr.begin(), arr.begin() + between(random, 1, room));
    arr.clear();
    for (int copy = 0; copy < 3; ++copy) {
        arr.resize(arr.size() + between(random, 0, room - size_of(part)));
        arr.insert(arr.end(), part.begin(), part.end());
    }
    if (one_in(random, 3)) swap(pick(random, arr), pick(random, arr));
}

void prove() {
    PROVE(check({0, 0, 0, 0}, {0, 2}, {1, 3}) == "");
    PROVE(check({1, 0, 1, 1, 0}, {-1, -1}, {1, 3}) != "");
    PROVE(check({0, 0, 0, 0}, {0, 2}, {0, 4}) != "");
    PROVE(check({0, 0, 0, 0}, {0, 2}, {-1, -1}) != "");
    PROVE(sometimes(
        generate, [](vector<int> arr) { return total(arr) == 6; }, vector<int>{1, 1, 1, 0, 0, 0}));
}
