// The theorems that rule a tour out. Each gives its reason as a clause for the user.
#pragma once

#include <optional>
#include <string_view>

#include "knight/grid.h"

namespace knight {

// Exact, by Schwenk's theorem (1991): a board with no obstacle has a closed tour.
std::optional<std::string_view> obstacle_to_closed_tour(Size size);

// Exact but for 3x5 to 3x8 and 4x4, where only a search finds some of the hopeless starts.
std::optional<std::string_view> obstacle_to_open_tour(Size size, Square start);

}  // namespace knight
