// Squares, board sizes, and a board with the knight's steps written on it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace knight {

// A place on a board, counted from 0 at the top left; or the difference between two places.
struct Square {
    int row = 0;
    int column = 0;

    bool operator==(const Square&) const = default;
    Square operator+(Square other) const { return {row + other.row, column + other.column}; }
    Square operator-(Square other) const { return {row - other.row, column - other.column}; }
    Square operator*(int times) const { return {row * times, column * times}; }
};

struct Size {
    int rows = 0;
    int columns = 0;

    std::size_t cells() const { return static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns); }

    bool contains(Square square) const {
        return square.row >= 0 && square.row < rows && square.column >= 0 && square.column < columns;
    }

    // Cells are numbered row by row.
    std::uint32_t index(Square square) const {
        return static_cast<std::uint32_t>(square.row * columns + square.column);
    }
    Square square(std::size_t index) const {
        return {static_cast<int>(index) / columns, static_cast<int>(index) % columns};
    }
};

using Path = std::vector<Square>;

// For each cell, row by row, the step on which the knight stands there. The start is step 1.
struct Tour {
    Size size;
    std::vector<std::uint32_t> steps;
};

inline std::string name_of(Square square) {
    return "(" + std::to_string(square.row) + "," + std::to_string(square.column) + ")";
}

inline std::string name_of(Size size) {
    return std::to_string(size.rows) + "x" + std::to_string(size.columns);
}

}  // namespace knight
