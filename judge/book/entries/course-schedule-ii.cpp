// call: findOrder(int numCourses, int[][] prerequisites)
// examples: 5c86 9856 c717
// assume: prerequisites.length <= 200000

// The stated bound is four million pairs, which is far more than the site can send.
string check(int numCourses, const vector<vector<int>>& prerequisites, const vector<int>& expected,
             const vector<int>& received) {
    if (received.empty()) return expected.empty() ? "" : "there is an order";
    if (sorted(received) != from_to(0, numCourses - 1)) return "it does not hold each course once";
    vector<int> place(numCourses);
    for (int i = 0; i < numCourses; ++i) place[received[i]] = i;
    for (const vector<int>& pair : prerequisites)
        if (place[pair[0]] < place[pair[1]])
            return to_string(pair[0]) + " comes before " + to_string(pair[1]);
    return "";
}

// Every pair is turned to follow one order.
void generate(int& numCourses, vector<vector<int>>& prerequisites, mt19937_64& random, double) {
    const vector<int> place = shuffled(random, from_to(0, numCourses - 1));
    for (vector<int>& pair : prerequisites)
        if (place[pair[0]] < place[pair[1]]) swap(pair[0], pair[1]);
    vector<char> seen(numCourses * numCourses);
    erase_if(prerequisites,
             [&](const vector<int>& pair) { return exchange(seen[pair[0] * numCourses + pair[1]], 1); });
}

void prove() {
    PROVE(check(3, {{0, 2}}, {2, 0, 1}, {1, 2, 0}) == "");
    PROVE(check(3, {{0, 2}}, {2, 0, 1}, {1, 0, 2}) != "" && check(3, {{0, 2}}, {2, 0, 1}, {}) != "");
    PROVE(always(
        generate, [](int, const vector<vector<int>>& pairs) { return pairs.size() == 1; }, 2,
        vector<vector<int>>{{0, 1}, {1, 0}}));
}
