// Values for the eye: printable, shortened, and with a difference marked. Lines have no line ends.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "problem/site.h"
#include "problem/value.h"
#include "report/terminal.h"

namespace tckit {

using ShownLines = std::vector<std::string>;

inline bool is_sequence(Type type) {
    return type.is_array() || type.is_linked() || type.is_nested();
}

// These two give one line of about `width` columns at most, with the middle left out if need be.
std::string short_line(std::string_view text, std::size_t width);
std::string brief(const Value& value, std::size_t width, const Site& site = topcoder);

// As in a case file. Unless `in_full`, a long one loses its middle. A small tree or grid is drawn below.
ShownLines shown(const Value& value, bool in_full, const Site& site = topcoder);

// Keeps about `most` lines: the first, the last, and a count of the others.
ShownLines first_and_last(ShownLines lines, std::size_t most);

// A small tree or grid as a picture. Empty for any other value, and for one too large to take in at a glance.
ShownLines drawn(const Value& value, const Site& site);

// "expected" above "received" around their difference, with a caret under it; small trees and grids are also
// drawn. `path` has an index for each level, and at least one. Two grids of strings stand side by side
// instead.
ShownLines side_by_side(const Value& expected, const Value& received, std::span<const std::size_t> path,
                        const Site& site, const Style& style);

}  // namespace tckit
