#include "hunt/stress/nearness.h"

#include <algorithm>
#include <bit>

#include "base/strings.h"

namespace tckit::stress {
namespace {

using Symbols = std::vector<std::int64_t>;

void add_symbols(const Value& value, Symbols& symbols) {
    constexpr std::int64_t boundary = no_node + 1;
    if (value.type().is_nested()) {
        for (const Value& item : value.values()) add_symbols(item, symbols), symbols.push_back(boundary);
    } else if (value.type().is_text()) {
        for (const std::string& text : value.strings()) {
            symbols.insert(symbols.end(), text.begin(), text.end());
            symbols.push_back(boundary);
        }
    } else if (value.type().is_double()) {
        for (const double number : value.doubles()) symbols.push_back(std::bit_cast<std::int64_t>(number));
    } else {
        symbols.insert(symbols.end(), value.integers().begin(), value.integers().end());
    }
}

Symbols symbols_of(const Value& value) {
    Symbols symbols;
    add_symbols(value, symbols);
    return symbols;
}

std::size_t edits_between(const Symbols& a, const Symbols& b) {
    if (a.size() * b.size() > 100'000) return a == b ? 0 : std::max(a.size(), b.size());
    return edit_distance(a.size(), b.size(), [&](std::size_t i, std::size_t j) { return a[i] == b[j]; });
}

}  // namespace

std::size_t distance_from(const std::vector<Case>& known, const Arguments& args) {
    std::vector<Symbols> mine;
    for (const Value& value : args) mine.push_back(symbols_of(value));
    std::size_t least = SIZE_MAX;
    for (const Case& one : known) {
        std::size_t distance = 0;
        for (std::size_t param = 0; param < args.size() && distance < least; ++param)
            distance += edits_between(mine[param], symbols_of(one.args[param]));
        least = std::min(least, distance);
    }
    return least;
}

}  // namespace tckit::stress
