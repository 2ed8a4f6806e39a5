// Two values, with the place where they differ marked.
#pragma once

#include <span>

#include "report/values.h"

namespace tckit {

// "expected" above "received" around their difference, with a caret under it; small trees and grids are also
// drawn. `path` has an index for each level, and at least one. Two grids of strings stand side by side
// instead.
ShownLines side_by_side(const Value& expected, const Value& received, std::span<const std::size_t> path,
                        const Site& site, const Style& style);

}  // namespace tckit
