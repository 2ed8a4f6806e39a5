#include "knight/tour.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "knight/tour_checker.h"

using namespace knight;

namespace {

// The known results, as literature and enumeration give them, for boards no taller than wide.
bool is_known_to_exist(int rows, int columns, int row, int column, bool closed) {
    if (rows > columns) return is_known_to_exist(columns, rows, column, row, closed);
    const bool odd = rows * columns % 2 == 1;
    if (closed) return !odd && rows > 2 && rows != 4 && !(rows == 3 && columns <= 8);
    if (rows <= 2) return columns == 1;
    if (odd && (row + column) % 2 == 1) return false;
    if (rows == 4) return columns > 4 && (row == 0 || row == 3);
    if (rows > 4 || columns > 8) return true;
    if (columns == 4) return column == 0 || column == 3;
    if (columns == 7) return !(row == 1 && column == 3);
    return columns == 8 && !(row == 1 && (column == 2 || column == 5));
}

void check_answer(Size size, Square start, bool closed) {
    const auto answer = find_tour(size, start, closed ? Ending::Closed : Ending::Anywhere);
    const Tour* const tour = std::get_if<Tour>(&answer);
    const tour_checker::Claim claim = {size.rows, size.columns, start.row, start.column, closed};
    const bool exists = is_known_to_exist(size.rows, size.columns, start.row, start.column, closed);
    const std::string fault = tour != nullptr ? tour_checker::fault(claim, tour->steps)
                              : exists        ? "no tour"
                                              : "";
    INFO(name_of(size), " from ", name_of(start), ", closed: ", closed);
    REQUIRE(fault == "");
    REQUIRE((tour != nullptr) == exists);
}

void check_every_start(Size size, bool closed) {
    for (std::size_t cell = 0; cell < size.cells(); ++cell) check_answer(size, size.square(cell), closed);
}

// The corners, the centre, and a few seeded starts between.
void check_some_starts(Size size, std::mt19937& random) {
    const std::size_t last = size.cells() - 1;
    for (const std::size_t cell :
         {std::size_t{0}, last, last / 2, random() % size.cells(), random() % size.cells()})
        for (const bool closed : {false, true}) check_answer(size, size.square(cell), closed);
}

// Counts tours by trying every jump, with no theorem and no pruning.
int count_tours(Size size, Square at, std::uint32_t visited, const Square* closing_to) {
    visited |= 1U << size.index(at);
    const bool complete = visited + 1 == 1U << size.cells();
    if (complete && closing_to == nullptr) return 1;
    static constexpr Square jumps[] = {{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                                       {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    int count = 0;
    for (const Square jump : jumps) {
        const Square to = at + jump;
        if (complete)
            count += to == *closing_to;
        else if (size.contains(to) && (visited >> size.index(to) & 1) == 0)
            count += count_tours(size, to, visited, closing_to);
    }
    return count;
}

bool is_found(Size size, Square start, Ending ending) {
    return std::holds_alternative<Tour>(find_tour(size, start, ending));
}

}  // namespace

TEST_CASE("the checker rejects each way of not being a tour") {
    const std::vector<std::uint32_t> good = {1, 4, 7, 10, 12, 9, 2, 5, 3, 6, 11, 8};
    const auto fault_with = [&](std::size_t cell, std::uint32_t step) {
        std::vector<std::uint32_t> steps = good;
        steps[cell] = step;
        return tour_checker::fault({3, 4}, steps);
    };
    CHECK(tour_checker::fault({3, 4}, good) == "");
    CHECK(tour_checker::fault({3, 5}, good) == "the board has the wrong size");
    CHECK(tour_checker::fault({4, 3}, good) == "step 2 is no jump");
    CHECK(tour_checker::fault({3, 4, 1, 0}, good) == "step 1 is not the start");
    CHECK(tour_checker::fault({3, 4, 0, 0, true}, good) == "the tour is not closed");
    CHECK(fault_with(1, 0) == "step 0 is out of range");
    CHECK(fault_with(1, 13) == "step 13 is out of range");
    CHECK(fault_with(1, 7) == "step 7 appears twice");
}

TEST_CASE("every start of every board up to 12x12 gets the right answer, open and closed") {
    for (int rows = 1; rows <= 12; ++rows)
        for (int columns = 1; columns <= 12; ++columns)
            for (const bool closed : {false, true}) check_every_start({rows, columns}, closed);
}

// The finite part of the proof in tour.cpp. The longest core with an annex at each end is 11 + 2 * 6
// lines on a board 5 wide, 13 + 2 * 4 on one 3 wide, and 9 + 2 * 4 on any other.
TEST_CASE("every core and every detour that any board needs is found") {
    for (int narrow = 3; narrow <= 17; ++narrow) {
        for (int wide = std::max(narrow, 13); wide <= (narrow <= 5 ? 23 : 17); ++wide) {
            check_every_start({narrow, wide}, false);
            check_every_start({wide, narrow}, false);
        }
    }
}

TEST_CASE("long, narrow and large boards") {
    std::mt19937 random(1);
    for (const Size size :
         {Size{3, 200}, {3, 201}, {4, 200}, {5, 301}, {5, 302}, {2, 500}, {99, 101}, {100, 103}}) {
        check_some_starts(size, random);
        check_some_starts({size.columns, size.rows}, random);
    }
}

TEST_CASE("on small boards, there is no tour exactly where blind search finds none") {
    struct Published {
        Size size;
        int tours;
    };
    const Published boards[] = {{{1, 1}, 1},   {{1, 5}, 0},   {{2, 3}, 0},  {{2, 8}, 0}, {{3, 3}, 0},
                                {{3, 4}, 16},  {{4, 3}, 16},  {{3, 5}, 0},  {{3, 6}, 0}, {{4, 4}, 0},
                                {{3, 7}, 104}, {{3, 8}, 792}, {{4, 5}, 164}};
    for (const Published& board : boards) {
        int total = 0;
        for (std::size_t cell = 0; cell < board.size.cells(); ++cell) {
            const Square start = board.size.square(cell);
            INFO(name_of(board.size), " from ", name_of(start));
            const int tours = count_tours(board.size, start, 0, nullptr);
            CHECK(is_found(board.size, start, Ending::Anywhere) == (tours > 0));
            total += tours;
        }
        INFO(name_of(board.size));
        CHECK(total == board.tours);
        const Square corner;
        CHECK(is_found(board.size, corner, Ending::Closed) ==
              (count_tours(board.size, corner, 0, &corner) > 0));
    }
}

TEST_CASE("long run: every start of every board up to 40x40" * doctest::skip()) {
    for (int rows = 1; rows <= 40; ++rows)
        for (int columns = 1; columns <= 40; ++columns)
            for (const bool closed : {false, true}) check_every_start({rows, columns}, closed);
}

TEST_CASE("long run: sampled large boards" * doctest::skip()) {
    std::mt19937 random(2);
    const auto between = [&](unsigned low, unsigned high) {
        return static_cast<int>(low + random() % (high - low + 1));
    };
    for (int sample = 0; sample < 100; ++sample)
        check_some_starts({between(41, 1000), between(41, 1000)}, random);
    for (int narrow = 3; narrow <= 9; ++narrow) {
        check_some_starts({narrow, between(1'000'000, 1'100'000)}, random);
        check_some_starts({between(1'000'000, 1'100'000), narrow}, random);
    }
    check_answer({5001, 5001}, {2500, 1234}, false);
    check_answer({3, 33'333'333}, {1, 20'000'001}, false);
    check_answer({4, 25'000'000}, {3, 12'345'678}, false);
    check_answer({10'000, 10'000}, {9999, 4321}, true);
}
