// call: solveSudoku(String[][] board)
// examples: e331
// settles: 25e1

// The digits that a cell's row, column and box have elsewhere, as bits.
int seen_from(const string& cells, int at) {
    const int row = at / 9, col = at % 9, corner = row / 3 * 27 + col / 3 * 3;
    int seen = 0;
    for (int i = 0; i < 9; ++i)
        for (int other : {row * 9 + i, i * 9 + col, corner + i / 3 * 9 + i % 3})
            if (other != at && cells[other] != '.') seen |= 1 << (cells[other] - '0');
    return seen;
}

// The ways to fill it, counted up to two.
int fillings(string cells) {
    int best = -1, taken = 0;
    for (int at = 0; at < 81 && popcount<unsigned>(taken) < 8; ++at)
        if (cells[at] == '.')
            if (const int seen = seen_from(cells, at);
                best < 0 || popcount<unsigned>(seen) > popcount<unsigned>(taken))
                best = at, taken = seen;
    int ways = best < 0;
    for (int digit = 1; best >= 0 && digit <= 9 && ways < 2; ++digit) {
        cells[best] = '0' + digit;
        if (!(taken >> digit & 1)) ways += fillings(cells);
    }
    return ways;
}

bool valid(const vector<vector<char>>& board) {
    const vector<char> all = flattened(board);
    const string cells(all.begin(), all.end());
    for (int at = 0; at < 81; ++at)
        if (cells[at] != '.' && (cells[at] == '0' || seen_from(cells, at) >> (cells[at] - '0') & 1))
            return false;
    return counts(cells)['.'] <= 64 && fillings(cells) == 1;
}

// Rows, or columns, in an order that keeps each in its band.
vector<int> lines(mt19937_64& random) {
    vector<int> all;
    for (int band : shuffled(random, from_to(0, 2)))
        for (int line : shuffled(random, from_to(0, 2))) all.push_back(band * 3 + line);
    return all;
}

void generate(vector<vector<char>>& board, mt19937_64& random, double scale) {
    const string names = shuffled(random, string("123456789"));
    string cells;
    const vector<int> cols = lines(random);
    for (int row : lines(random))
        for (int col : cols) cells += names[(row * 3 + row / 3 + col) % 9];
    const vector<int> order = shuffled(random, from_to(0, 80));
    for (int i = between(random, 1, 20) + scale * 40; i >= 0; --i)
        if (const char digit = exchange(cells[order[i]], '.'); fillings(cells) != 1) cells[order[i]] = digit;
    board.clear();
    for (int row = 0; row < 9; ++row) board.emplace_back(&cells[row * 9], &cells[row * 9] + 9);
}

void prove() {
    PROVE(always(generate, valid, vector<vector<char>>()));
    PROVE(!valid(vector<vector<char>>(9, vector<char>(9, '.'))) &&
          !valid(vector<vector<char>>(9, vector<char>(9, '4'))));
}
