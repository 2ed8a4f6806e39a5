// call: findMinStep(String board, String hand)
// examples: 3bc1 debc 4a62
// settles: 550a

bool valid(string board, string) {
    for (size_t i = 2; i < board.size(); ++i)
        if (board[i] == board[i - 1] && board[i] == board[i - 2]) return false;
    return true;
}

// Plays backwards from an empty board: each new group of three lacks a ball, or wraps what is there.
void generate(string& board, string& hand, mt19937_64& random, double) {
    const size_t length = board.size();
    board = string(2, hand[0]);
    for (int turn = 1; turn < 20 && board.size() + 3 <= length; ++turn) {
        string grown = board;
        if (turn < size_of(hand)) {
            grown.insert(between(random, 0, size_of(board)), 2, hand[turn]);
        } else {
            const char colour = pick(random, string("RYBGW"));
            grown = colour + board + colour + colour;
        }
        if (valid(grown, hand)) board = grown;
    }
    mix(random, hand);
}

void prove() {
    PROVE(valid("GGYG", "Y"));
    PROVE(!valid("YGGG", "Y"));
    PROVE(always(generate, valid, string("GGYG"), string("Y")));
}
