// call: countBattleships(String[][] board)
// examples: 496f c578

// Two ships touch, or one bends, exactly where a square of four has three parts or more.
bool is_crowded(const vector<vector<char>>& board, int row, int col) {
    return row > 0 && col > 0 &&
           counts(string{board[row][col], board[row - 1][col], board[row][col - 1],
                         board[row - 1][col - 1]})['X'] > 2;
}

bool valid(const vector<vector<char>>& board) {
    for (int row = 0; row < size_of(board); ++row)
        for (int col = 0; col < size_of(board[0]); ++col)
            if (is_crowded(board, row, col)) return false;
    return true;
}

void generate(vector<vector<char>>& board, mt19937_64& random, double) {
    for (int row = 0; row < size_of(board); ++row)
        for (int col = 0; col < size_of(board[0]); ++col) {
            if (is_crowded(board, row, col)) board[row][col] = '.';
            if (is_crowded(board, row, col)) board[row][col - 1] = '.';
        }
}

void prove() {
    PROVE(valid({{'X', '.'}, {'.', 'X'}}));
    PROVE(!valid({{'X', '.'}, {'X', 'X'}}));
    PROVE(always(generate, valid, vector<vector<char>>(5, vector<char>(6, 'X'))));
}
