// Boards for the tests and benchmarks: the same ones from the same seed on every platform.
#pragma once

#include <random>

#include "knight/board.h"

namespace knight {

inline Board random_board(std::mt19937& random, unsigned percent_blocked) {
    Board board(8, "........");
    for (std::string& row : board)
        for (char& cell : row)
            if (random() % 100 < percent_blocked) cell = '*';
    const auto start = random() % 64;
    board[start / 8][start % 8] = 'K';
    return board;
}

}  // namespace knight
