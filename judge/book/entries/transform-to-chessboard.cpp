// call: movesToChessboard(int[][] board)
// examples: 0da3 dea6 d979

// Every row is one pattern or its opposite; the counts or one cell may still be wrong.
void generate(vector<vector<int>>& board, mt19937_64& random, double) {
    const int n = size_of(board), first = between(random, 0, 1);
    vector<int> rows = shuffled(random, from_to(first, first + n - 1)),
                cols = shuffled(random, from_to(0, n - 1));
    if (one_in(random, 6)) ++pick(random, one_in(random, 2) ? rows : cols);
    for (int r = 0; r < n; ++r)
        for (int c = 0; c < n; ++c) board[r][c] = (rows[r] + cols[c]) % 2;
    if (one_in(random, 6)) pick(random, pick(random, board)) ^= 1;
}

void prove() {
    PROVE(sometimes(
        generate,
        [](vector<vector<int>> board) { return board[0] != board[1] && board[0][0] != board[0][1]; },
        vector<vector<int>>{{0, 0}, {0, 0}}));
}
