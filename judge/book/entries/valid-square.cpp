// call: validSquare(int[] p1, int[] p2, int[] p3, int[] p4)
// examples: 67dd 62f7 e680
// settles: da2a
// assume: -10^4 <= p1[i], p2[i], p3[i], p4[i] <= 10^4

// A square, a rhombus or a rectangle, at any slant.
void generate(vector<int>& p1, vector<int>& p2, vector<int>& p3, vector<int>& p4, mt19937_64& random,
              double scale) {
    const int most = size_at(random, scale, 1, 2500);
    const auto step = [&] { return between(random, -most, most); };
    const int x = step(), y = step(), a = step(), b = step();
    const vector<pair<int, int>> sides = {{-b, a}, {b, -a}, {b, a}, {-2 * b, 2 * a}};
    const auto [c, d] = pick(random, sides);
    vector<vector<int>> corners = {{x, y}, {x + a, y + b}, {x + c, y + d}, {x + a + c, y + b + d}};
    mix(random, corners);
    tie(p1, p2, p3, p4) = tie(corners[0], corners[1], corners[2], corners[3]);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<int> p1, vector<int> p2, vector<int> p3, vector<int> p4) {
            return p1 != p2 && p1[0] + p2[0] == p3[0] + p4[0];
        },
        vector<int>{0, 0}, vector<int>{0, 0}, vector<int>{0, 0}, vector<int>{0, 0}));
}
