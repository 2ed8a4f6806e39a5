// call: findWords(String[][] board, String[] words)
// examples: 1878 6790

// Each word follows a walk, which may step on a cell twice.
void generate(vector<vector<char>>& board, vector<string>& words, mt19937_64& random, double) {
    const string alphabet = lowercase.substr(0, magnitude(random, board.size() > 5 ? 4 : 2, 26));
    for (vector<char>& row : board)
        for (char& cell : row) cell = pick(random, alphabet);
    const vector<vector<int>> grid(board.size(), vector<int>(board[0].size()));
    for (string& word : words) {
        Cell at(index_in(random, board), index_in(random, board[0]));
        for (char& letter : word) {
            letter = board[at.first][at.second];
            if (const vector<Cell> next = beside(grid, at); !next.empty()) at = pick(random, next);
        }
    }
    set<string> seen;
    erase_if(words, [&](const string& word) { return !seen.insert(word).second; });
}

void prove() {
    PROVE(always(
        generate,
        [](const vector<vector<char>>& board, const vector<string>& words) {
            return has(board[0], words[0][0]);
        },
        vector<vector<char>>(1, vector<char>(3)), vector<string>{"qq"}));
}
