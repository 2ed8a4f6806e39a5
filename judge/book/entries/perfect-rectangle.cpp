// call: isRectangleCover(int[][] rectangles)
// examples: c0fd bba0 c1b5

// One rectangle is cut again and again. Then a piece may be moved, doubled or lost.
void generate(vector<vector<int>>& rectangles, mt19937_64& random, double) {
    const int count = size_of(rectangles), span = magnitude(random, 2 + sqrt(count), 99990);
    rectangles = {{-span, -span, between(random, 1, span), between(random, 1, span)}};
    for (int tries = 4 * count; tries > 0 && size_of(rectangles) < count; --tries) {
        vector<int>& old = pick(random, rectangles);
        const int axis = between(random, 0, 1);
        if (old[axis + 2] - old[axis] < 2) continue;
        vector<int> piece = old;
        piece[axis] = old[axis + 2] = between(random, old[axis] + 1, old[axis + 2] - 1);
        rectangles.push_back(piece);
    }
    mix(random, rectangles);
    const int fault = between(random, 0, 5), axis = between(random, 0, 1);
    if (fault == 0) ++rectangles[0][axis], ++rectangles[0][axis + 2];
    if (fault == 1) rectangles[0] = rectangles.back();
    if (fault == 2 && rectangles.size() > 1) rectangles.pop_back();
}

void prove() {
    PROVE(sometimes(
        generate,
        [](const vector<vector<int>>& pieces) {
            return pieces.size() == 2 && (pieces[0][2] == pieces[1][0] || pieces[0][3] == pieces[1][1]);
        },
        vector<vector<int>>(2)));
}
