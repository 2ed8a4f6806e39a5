#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "knight/grid.h"

namespace knight {

constexpr std::size_t max_tour_cells = 100'000'000;

enum class Ending : std::uint8_t {
    Anywhere,
    Closed,  // a jump away from the start
};

struct NoTour {
    std::string_view reason;  // a theorem, or a search that tried everything
};

// A tour of every cell if there is one, and always the same one. Takes linear time, and no memory
// to speak of beyond the result. The board must contain `start` and be within max_tour_cells.
std::variant<Tour, NoTour> find_tour(Size size, Square start, Ending ending);

}  // namespace knight
