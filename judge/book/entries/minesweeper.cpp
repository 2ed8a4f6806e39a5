// call: updateBoard(String[][] board, int[] click)
// examples: 39e2 8151
// settles: d11c f7ac f8d2

// What a revealed square shows.
char face_of(const vector<vector<char>>& board, int row, int col) {
    int mines = 0;
    for (int r = max(row - 1, 0); r < min(row + 2, size_of(board)); ++r)
        for (int c = max(col - 1, 0); c < min(col + 2, size_of(board[r])); ++c) mines += board[r][c] == 'M';
    return mines == 0 ? 'B' : digits[mines];
}

bool valid(vector<vector<char>> board, vector<int> click) {
    bool is_clicked = false;
    for (int r = 0; r < size_of(board); ++r)
        for (int c = 0; c < size_of(board[r]); ++c) {
            const bool is_hidden = board[r][c] == 'M' || board[r][c] == 'E';
            if (!is_hidden && board[r][c] != face_of(board, r, c)) return false;
            is_clicked |= is_hidden && click == vector{r, c};
        }
    return is_clicked;
}

void generate(vector<vector<char>>& board, vector<int>& click, mt19937_64& random, double) {
    const int rarity = magnitude(random, 2, 60);
    for (auto& row : board)
        for (char& square : row) square = one_in(random, rarity) ? 'M' : 'E';
    click = {index_in(random, board), index_in(random, board[0])};
    if (one_in(random, 2)) return;
    for (int r = 0; r < size_of(board); ++r)
        for (int c = 0; c < size_of(board[r]); ++c)
            if (board[r][c] == 'E' && click != vector{r, c} && face_of(board, r, c) != 'B' &&
                one_in(random, 3))
                board[r][c] = face_of(board, r, c);
}

void prove() {
    PROVE(valid({{'M', '1', 'E'}}, {0, 2}));
    PROVE(!valid({{'M', '1', 'E'}}, {0, 1}));
    PROVE(!valid({{'M', '2', 'E'}}, {0, 2}));
    PROVE(!valid({{'M', '1', 'E'}}, {1, 0}));
    PROVE(always(generate, valid, vector<vector<char>>{{'M', '1', 'E'}}, vector<int>{0, 2}));
}
