#include "hunt/stress/nearness.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tckit::stress {
namespace {

using Symbols = std::vector<std::int64_t>;

Symbols symbols_of(const Value& value) {
    if (value.type().is_integer()) return value.integers();
    Symbols symbols;
    if (value.type().is_double()) {
        for (const double number : value.doubles()) symbols.push_back(std::bit_cast<std::int64_t>(number));
        return symbols;
    }
    for (const std::string& text : value.strings()) {
        symbols.insert(symbols.end(), text.begin(), text.end());
        symbols.push_back(256);  // no character
    }
    return symbols;
}

// Levenshtein's, a row at a time.
std::size_t edit_distance(const Symbols& a, const Symbols& b) {
    if (a.size() * b.size() > 100'000) return a == b ? 0 : std::max(a.size(), b.size());
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const std::int64_t symbol : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (symbol == b[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::size_t distance_from(const std::vector<Case>& known, const Arguments& args) {
    std::vector<Symbols> mine;
    for (const Value& value : args) mine.push_back(symbols_of(value));
    std::size_t least = SIZE_MAX;
    for (const Case& one : known) {
        std::size_t distance = 0;
        for (std::size_t param = 0; param < args.size() && distance < least; ++param)
            distance += edit_distance(mine[param], symbols_of(one.args[param]));
        least = std::min(least, distance);
    }
    return least;
}

}  // namespace tckit::stress
