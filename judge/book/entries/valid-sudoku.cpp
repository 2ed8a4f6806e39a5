// call: isValidSudoku(String[][] board)
// examples: 8a71 ea1f

// Part of a full board, perhaps with one digit out of place.
void generate(vector<vector<char>>& board, mt19937_64& random, double) {
    const string names = shuffled(random, string("123456789"));
    const int rarity = between(random, 1, 9);
    board.assign(9, vector<char>(9, '.'));
    for (int row = 0; row < 9; ++row)
        for (int col = 0; col < 9; ++col)
            if (one_in(random, rarity)) board[row][col] = names[(row * 3 + row / 3 + col) % 9];
    slip(random, pick(random, board), names);
}

void prove() {
    PROVE(sometimes(
        generate, [](const vector<vector<char>>& board) { return all_distinct(board[0]); },
        vector<vector<char>>()));
}
