// call: numRookCaptures(String[][] board)
// examples: 30a7 3394 7837
// settles: 357f 50ca

// One of the page's own examples lacks a square in its first row.
bool valid(vector<vector<char>> board) {
    if (board[0].size() == 7) board[0].push_back('.');
    return has_shape(board, 8, 8) && counts(flattened(board))['R'] == 1;
}

void generate(vector<vector<char>>& board, mt19937_64& random, double) {
    const string squares = "Bpp" + string(magnitude(random, 1, 30), '.');
    board.assign(8, vector<char>(8));
    for (auto& row : board)
        for (char& square : row) square = pick(random, squares);
    pick(random, pick(random, board)) = 'R';
}

void prove() {
    vector<vector<char>> board(8, vector<char>(8, 'p'));
    PROVE(!valid(board));
    board[7][0] = 'R';
    PROVE(valid(board));
    PROVE(always(generate, valid, board));
}
