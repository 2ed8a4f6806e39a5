// The tour builder against the usual heuristic, and the solution against its naive twin.
#include <climits>
#include <string>
#include <utility>
#include <vector>

#include "bench/bench.h"
#include "knight/random_board.h"
#include "knight/tour.h"
#include "knight/tour_checker.h"

// NOLINTBEGIN(bugprone-suspicious-include): a solution has no header
#include "solution/KnightsTour.cpp"
namespace naive {
#include "cases/KnightsTour/reference.cpp"
}
// NOLINTEND(bugprone-suspicious-include)

namespace knight {
namespace {

using Steps = std::vector<std::uint32_t>;

// The baseline: Warnsdorff's rule, with ties going to the square farthest from the centre. It gets
// stuck from some starts, and then leaves zeros.
Steps warnsdorff_steps(Size size, Square at) {
    static constexpr Square leaps[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                       {1, -2},  {1, 2},  {2, -1},  {2, 1}};
    Steps steps(size.cells());
    const auto is_open = [&](Square square) {
        return size.contains(square) && steps[size.index(square)] == 0;
    };
    for (std::uint32_t step = 1; is_open(at); ++step) {
        steps[size.index(at)] = step;
        const Square from = at;
        std::pair<int, int> best = {INT_MAX, 0};
        for (const Square leap : leaps) {
            const Square to = from + leap;
            if (!is_open(to)) continue;
            const int down = 2 * to.row + 1 - size.rows;
            const int across = 2 * to.column + 1 - size.columns;
            std::pair<int, int> rank = {0, -down * down - across * across};
            for (const Square onward : leaps) rank.first += is_open(to + onward);
            if (rank < best) {
                best = rank;
                at = to;
            }
        }
    }
    return steps;
}

Steps built_steps(Size size, Square start) {
    return std::get<Tour>(find_tour(size, start, Ending::Anywhere)).steps;
}

void require_tour(Size size, Square start, const Steps& steps) {
    bench::require(tour_checker::fault({size.rows, size.columns, start.row, start.column}, steps).empty(),
                   "a tour of " + name_of(size) + " from " + name_of(start));
}

void time_chessboard() {
    std::vector<Steps> built(chessboard.cells());
    std::vector<Steps> guessed(chessboard.cells());
    const auto from_each_start = [](auto method, std::vector<Steps>& tours) {
        for (std::size_t cell = 0; cell < tours.size(); ++cell)
            tours[cell] = method(chessboard, chessboard.square(cell));
    };
    const auto ms = bench::medians_ms(101, {[&] { from_each_start(built_steps, built); },
                                            [&] { from_each_start(warnsdorff_steps, guessed); }});
    for (std::size_t cell = 0; cell < built.size(); ++cell)
        require_tour(chessboard, chessboard.square(cell), built[cell]);
    bench::report("tour, all 64 chessboard starts", ms[0], "plain Warnsdorff", ms[1], "under 1 ms");
}

void time_million_cells() {
    const Size size = {1000, 1000};
    Steps built;
    Steps guessed;
    const Square corner;
    const auto build = [&] { built = built_steps(size, corner); };
    const auto guess = [&] { guessed = warnsdorff_steps(size, corner); };
    const auto ms = bench::medians_ms(9, {build, guess});
    require_tour(size, corner, built);
    require_tour(size, corner, guessed);
    bench::report("tour, 1000x1000", ms[0], "plain Warnsdorff", ms[1], "40 ms or less");
}

// Sixteen million cells as one board and as sixteen. All are kept, so both sides fill as much memory.
void time_growth(Size size, Square start) {
    Steps whole;
    std::vector<Steps> parts;
    const auto build_whole = [&] { whole = built_steps(size, start); };
    const auto build_parts = [&] {
        parts.clear();
        while (parts.size() < 16) parts.push_back(built_steps({1000, 1000}, {0, 0}));
    };
    const auto ms = bench::medians_ms(5, {build_whole, build_parts});
    require_tour(size, start, whole);
    bench::report("tour, " + name_of(size), ms[0], "16 tours of 1000x1000", ms[1], "linear: about 1x");
}

void time_solution() {
    std::mt19937 random(447);
    std::vector<Board> boards;
    for (unsigned i = 0; i < 10'000; ++i) boards.push_back(random_board(random, i % 50));
    const auto total = [&](auto solver) {
        int visited = 0;
        for (const Board& board : boards) visited += solver.visitedPositions(board);
        return visited;
    };
    int fast = 0;
    int slow = 0;
    const auto ms = bench::medians_ms(
        9, {[&] { fast = total(KnightsTour()); }, [&] { slow = total(naive::KnightsTour()); }});
    bench::require(fast == slow, "the solution and its twin to agree");
    bench::report("visitedPositions, 10,000 random boards", ms[0], "the naive twin", ms[1], "3x faster");
}

const bench::Group knight_group("knight", [] {
    time_chessboard();
    time_million_cells();
    time_growth({4000, 4000}, {0, 0});
    time_growth({4, 4'000'000}, {0, 2'000'000});
    time_solution();
});

}  // namespace
}  // namespace knight
