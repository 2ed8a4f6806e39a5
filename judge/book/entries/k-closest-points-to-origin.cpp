// call: kClosest(int[][] points, int k)
// examples: fb52 0384
// settles: fede

// No tie for the last place.
bool valid(vector<vector<int>> points, int k) {
    vector<int> squares;
    for (const auto& point : points) squares.push_back(point[0] * point[0] + point[1] * point[1]);
    squares = sorted(squares);
    return k == size_of(points) || squares[k - 1] < squares[k];
}

void prove() {
    PROVE(valid({{0, 5}, {3, 4}, {6, 0}}, 2));
    PROVE(!valid({{0, 5}, {3, 4}, {6, 0}}, 1));
}
