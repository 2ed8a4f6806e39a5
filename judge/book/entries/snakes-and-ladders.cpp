// call: snakesAndLadders(int[][] board)
// examples: b52c 7239
// settles: d3b4

bool valid(vector<vector<int>> board) {
    return board.back()[0] == -1 && (board.size() % 2 == 0 ? board[0][0] : board[0].back()) == -1;
}

void generate(vector<vector<int>>& board, mt19937_64& random, double) {
    const int rarity = magnitude(random, 1, 30);
    for (auto& row : board)
        for (int& square : row)
            if (!one_in(random, rarity)) square = -1;
    board.back()[0] = (board.size() % 2 == 0 ? board[0][0] : board[0].back()) = -1;
}

void prove() {
    PROVE(valid({{-1, 1}, {-1, 4}}));
    PROVE(!valid({{2, -1}, {-1, -1}}));
    PROVE(always(generate, valid, vector<vector<int>>{{-1, 1}, {-1, 4}}));
}
