// A tour of any board is a tour of one small block, the core, with detours added.
//
//     +---+-------+---+---+
//     | <-|   ^   |-> |-> |     The core holds the start, and leaves a multiple of 4 lines on each
//     +---+-------+---+---+     side. The rest is cut into annexes 4 deep: first above and below
//     | <-| core  |-> |-> |     the core, then to the left and right of that column of blocks.
//     +---+-------+---+---+     Each annex hangs on the block before it.
//     | <-|   v   |-> |-> |
//     +---+-------+---+---+
//
// A block's corner has only two jumps within the block, so a path that covers the block and does not
// end there makes both. An annex replaces one of them, its hinge, by a detour through all its own
// cells. One path stays one path, with the same ends. The detour passes through the annex's far
// corners, so the next annex finds a hinge too; and a corner's steep jump serves the annex beside
// it, its flat jump the one above or below, so no hinge is taken twice.
//
// Only cores and detours are searched for. They have at most 9x9, 5x11 or 3x13 cells, and every one
// that any board needs is also needed by a board with at most one annex on each side of its core.
// The tests try all of those boards from all starts, which completes the proof.
#include "knight/tour.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <map>
#include <utility>

#include "knight/obstacle.h"
#include "knight/search.h"

namespace knight {
namespace {

// No detour covers 5x4, so a board five cells wide takes deeper annexes.
constexpr int annex_depth(int side) {
    return side == 5 ? 6 : 4;
}

// The lines of the board along one axis: annexes, the core, more annexes.
struct Cut {
    int first = 0;   // the core's first line
    int length = 0;  // the core's
    int annexes_before = 0;
    int annexes_after = 0;

    int last() const { return first + length - 1; }
    bool is_edge(int core_line) const { return core_line == 0 || core_line == length - 1; }
    bool faces_annex(int core_line) const {
        return (core_line == 0 && annexes_before > 0) || (core_line == length - 1 && annexes_after > 0);
    }
};

// Keeps the start off every edge of the core that faces an annex, and so off the hinges' corners.
Cut cut_axis(int lines, int breadth, int start) {
    const int shortest_core = breadth == 3 ? 10 : 6;  // any shorter, and the core may have no tour
    const int depth = annex_depth(breadth);
    const int annexes = std::max(lines - shortest_core, 0) / depth;
    const int before = std::min(std::max(start - 1, 0) / depth, annexes);
    return {before * depth, lines - annexes * depth, before, annexes - before};
}

// A detour closed by its hinge. Rows run along the edge that the annex hangs on and columns away from
// it, so the hinge's two squares have negative columns.
using Loop = Path;

std::vector<Loop> annex_loops(int side) {
    if (side == 4) {
        // No one path covers 4x4. Two do, each the other's mirror image, with a hinge at each corner.
        const Loop half = {{0, -1}, {2, -2}, {3, 0}, {1, 1}, {0, 3}, {2, 2}, {0, 1}, {1, 3}, {3, 2}, {2, 0}};
        Loop mirrored = half;
        for (Square& square : mirrored) square.row = 3 - square.row;
        return {half, mirrored};
    }
    std::optional<Loop> loop = search_path({side, annex_depth(side)}, {1, 0}, [](Square end) {
        return end == Square{2, 0};
    });
    assert(loop);
    loop->insert(loop->end(), {{0, -1}, {2, -2}});
    return {*loop};
}

// A set of jumps that forms one path. A cell holds the XOR of its two neighbours' indexes, so adding a
// jump and removing it are the same operation, and laying a loop over the path swaps hinge for detour.
class Links {
public:
    explicit Links(Size size) : size_(size), cells_(size.cells()) {}

    void toggle(Square a, Square b) {
        cells_[size_.index(a)] ^= size_.index(b);
        cells_[size_.index(b)] ^= size_.index(a);
    }

    // Hangs `count` annexes in a line. `corner` is square (0,0) of the first, and `outward` a unit step.
    void add_annexes(int side, Square corner, Square outward, int count) {
        if (count == 0) return;
        std::vector<Loop>& loops = loops_by_side_[side];
        if (loops.empty()) loops = annex_loops(side);
        const Square along = outward.row == 0 ? Square{1, 0} : Square{0, 1};
        const auto place = [&](Square square) {
            return corner + along * square.row + outward * square.column;
        };
        for (int annex = 0; annex < count; ++annex) {
            for (const Loop& loop : loops) {
                Square from = place(loop.back());
                for (const Square square : loop) {
                    const Square to = place(square);
                    toggle(from, to);
                    from = to;
                }
            }
            corner = corner + outward * annex_depth(side);
        }
    }

    // Follows the path from one of its ends, and overwrites each link with its step number.
    Tour number_from(Square end) && {
        std::uint32_t previous = 0;  // an end has one neighbour, and XOR with 0 leaves it as it is
        std::uint32_t cell = size_.index(end);
        for (std::uint32_t step = 1; step <= cells_.size(); ++step) {
            const std::uint32_t next = std::exchange(cells_[cell], step) ^ previous;
            previous = std::exchange(cell, next);
        }
        return {size_, std::move(cells_)};
    }

private:
    Size size_;
    std::vector<std::uint32_t> cells_;
    std::map<int, std::vector<Loop>> loops_by_side_;
};

void surround_core(Links& links, const Cut& rows, const Cut& columns) {
    links.add_annexes(columns.length, {rows.first - 1, columns.first}, {-1, 0}, rows.annexes_before);
    links.add_annexes(columns.length, {rows.last() + 1, columns.first}, {1, 0}, rows.annexes_after);
    // Most annexes line up along rows, so the path mostly runs through memory in order.
    int top = 0;
    for (int band = -rows.annexes_before; band <= rows.annexes_after; ++band) {
        const int height = band == 0 ? rows.length : annex_depth(columns.length);
        links.add_annexes(height, {top, columns.first - 1}, {0, -1}, columns.annexes_before);
        links.add_annexes(height, {top, columns.last() + 1}, {0, 1}, columns.annexes_after);
        top += height;
    }
}

bool is_jump(Square from, Square to) {
    return std::abs((from.row - to.row) * (from.column - to.column)) == 2;
}

std::optional<Tour> build_tour(Size size, Square start, Ending ending) {
    const Cut rows = cut_axis(size.rows, size.columns, start.row);
    const Cut columns = cut_axis(size.columns, size.rows, start.column);
    const Square origin = {rows.first, columns.first};
    const Square core_start = start - origin;

    const std::optional<Path> core = search_path({rows.length, columns.length}, core_start, [&](Square end) {
        if (ending == Ending::Closed) return is_jump(end, core_start);
        const bool is_corner = rows.is_edge(end.row) && columns.is_edge(end.column);
        const bool may_hold_hinge =
            is_corner && (rows.faces_annex(end.row) || columns.faces_annex(end.column));
        return !may_hold_hinge;
    });
    if (!core) {
        assert(rows.length == size.rows && columns.length == size.columns);
        return std::nullopt;
    }

    Links links(size);
    for (std::size_t i = 1; i < core->size(); ++i) links.toggle(origin + (*core)[i - 1], origin + (*core)[i]);
    surround_core(links, rows, columns);
    return std::move(links).number_from(start);
}

void renumber_from(Tour& closed, Square start) {
    const auto cells = static_cast<std::uint32_t>(closed.steps.size());
    const std::uint32_t skipped = closed.steps[closed.size.index(start)] - 1;
    for (std::uint32_t& step : closed.steps) step += (step > skipped ? 0 : cells) - skipped;
}

}  // namespace

std::variant<Tour, NoTour> find_tour(Size size, Square start, Ending ending) {
    assert(size.contains(start) && size.cells() <= max_tour_cells);
    const auto not_closed = obstacle_to_closed_tour(size);
    const auto obstacle = ending == Ending::Closed ? not_closed : obstacle_to_open_tour(size, start);
    if (obstacle) return NoTour{*obstacle};

    // One closed tour serves every start, so it is built from the corner, where the search is easiest.
    std::optional<Tour> tour =
        not_closed ? build_tour(size, start, Ending::Anywhere) : build_tour(size, {0, 0}, Ending::Closed);
    if (!tour) return NoTour{"an exhaustive search of this small board finds none"};
    if (!not_closed) renumber_from(*tour, start);
    return std::move(*tour);
}

}  // namespace knight
