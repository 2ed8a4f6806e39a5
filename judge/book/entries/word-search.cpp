// call: exist(String[][] board, String word)
// examples: 7b00 26e4 548f

// The word follows a walk, which may step on a cell twice.
void generate(vector<vector<char>>& board, string& word, mt19937_64& random, double) {
    const string alphabet = lowercase.substr(0, between(random, 2, 5));
    for (vector<char>& row : board)
        for (char& cell : row) cell = pick(random, alphabet);
    vector<vector<int>> visits(board.size(), vector<int>(board[0].size()));
    Cell at(index_in(random, board), index_in(random, board[0]));
    for (char& letter : word) {
        letter = board[at.first][at.second];
        ++visits[at.first][at.second];
        for (const Cell next : shuffled(random, beside(visits, at)))
            if (visits[next.first][next.second] < visits[at.first][at.second]) at = next;
    }
    slip(random, word, alphabet);
}

void prove() {
    PROVE(sometimes(
        generate,
        [](const vector<vector<char>>& board, const string& word) { return has(board[0], word[0]); },
        vector<vector<char>>(2, vector<char>(2)), string("QQ")));
}
