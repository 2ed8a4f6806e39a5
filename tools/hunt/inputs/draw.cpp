#include "hunt/inputs/draw.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace tckit::inputs {
namespace {

enum class Spread : std::uint8_t { Even, AnyMagnitude, Ends, Top, Bottom, Negative, Positive, Few, Equal };
enum class Order : std::uint8_t { Shuffled, Rising, Falling, InRuns };

// Each is listed as often as it should come up.
constexpr Spread spreads[] = {Spread::Even,     Spread::Even,     Spread::Even, Spread::AnyMagnitude,
                              Spread::Ends,     Spread::Top,      Spread::Top,  Spread::Bottom,
                              Spread::Negative, Spread::Positive, Spread::Few,  Spread::Equal};
constexpr Order orders[] = {Order::Shuffled, Order::Shuffled, Order::Shuffled, Order::Shuffled,
                            Order::Rising,   Order::Falling,  Order::InRuns};

int bits_in(Wide number) {
    const auto high = static_cast<std::uint64_t>(number >> 64), low = static_cast<std::uint64_t>(number);
    return number <= 0 ? 0 : high != 0 ? 128 - std::countl_zero(high) : 64 - std::countl_zero(low);
}

// About width ^ (level / full): each step of the level multiplies the size.
Wide reach(Wide width, int level) {
    const int exponent = bits_in(width) * level;
    const Wide whole = Wide{1} << (exponent / Ambition::full);
    if (bits_in(whole) > 100) return std::min(width, whole);
    return std::min(width, whole + whole * (exponent % Ambition::full) / Ambition::full);
}

Span around_zero(Span span, Wide radius) {
    const Wide centre = span.clamp(0);
    return span.shared_with({centre - radius, centre + radius});
}

Span scaled_down(Span span, Wide unit, int level) {
    return around_zero(span, (reach(span.width() / unit, level) + 2) * unit);
}

// Most doubles in real tests have few decimals, and some have all.
Wide draw_step(Random& random, Wide unit) {
    constexpr int counts[] = {0, 1, 2, 3, 4, 5, 6, 12};
    for (int decimals = random.among(counts); decimals > 0 && unit > 1; --decimals) unit /= 10;
    return unit;
}

Wide draw_one(Random& random, Span span, Spread spread, Wide step) {
    if (spread == Spread::Ends) {
        const Wide zero = span.clamp(0);
        const Wide ends[] = {span.low,         span.low,  span.low + step, zero,
                             span.high - step, span.high, span.high};
        return span.clamp(random.among(ends));
    }
    if (spread == Spread::AnyMagnitude) {
        const int bits = bits_in(step == 1 ? span.width() : span.width() / step);
        span = around_zero(span, step << random.below(static_cast<std::size_t>(bits) + 1));
    }
    const Wide drawn = random.within(span);
    return step == 1 ? drawn : span.clamp(drawn - drawn % step);
}

// The part of the span that a spread keeps to, with room for `room` more values if there is any.
Span part_for(Random& random, Span span, Spread spread, Wide room) {
    const Wide margin = random.one_in(2) ? room : std::max(room, span.width() / 16);
    Span part = span;
    if (spread == Spread::Top) part.low = span.high - margin;
    if (spread == Spread::Bottom) part.high = span.low + margin;
    if (spread == Spread::Negative) part.high = -1;
    if (spread == Spread::Positive) part.low = 1;
    part = part.shared_with(span);
    return part.width() >= room ? part : span;
}

// Sorted draws from a narrower span, then spread apart.
std::vector<Wide> draw_distinct(Random& random, Span span, Spread spread, std::size_t count, Wide step) {
    if (span.width() / step < count) step = 1;
    span.high = std::max(span.low, span.high - static_cast<Wide>(count - 1) * step);
    std::vector<Wide> items(count);
    for (Wide& item : items) item = draw_one(random, span, spread, step);
    sort_items(items);
    for (std::size_t at = 0; at < count; ++at) items[at] += static_cast<Wide>(at) * step;
    random.shuffle(items);
    return items;
}

// A few long spells of one value, or many short ones.
void make_runs(Random& random, std::vector<Wide>& items) {
    const std::size_t length = 2 + (items.size() >> random.within({1, bits_in(items.size())}));
    for (std::size_t at = 1; at < items.size(); ++at)
        if (!random.one_in(length)) items[at] = items[at - 1];
}

}  // namespace

// Many are sorted by their digits, from the lowest.
void sort_items(std::vector<Wide>& items) {
    constexpr int digit_bits = 11;
    constexpr std::size_t base = 1 << digit_bits;
    if (items.size() < base) return std::sort(items.begin(), items.end());
    const auto ends = std::minmax_element(items.begin(), items.end());
    const Wide least = *ends.first, width = *ends.second - least;
    std::vector<Wide> sorted(items.size());
    for (int shift = 0; shift < bits_in(width); shift += digit_bits, items.swap(sorted)) {
        const auto digit = [&](Wide item) {
            return static_cast<std::size_t>((item - least) >> shift) % base;
        };
        std::array<std::uint32_t, base + 1> starts{};
        for (const Wide item : items) ++starts[digit(item) + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Wide item : items) sorted[starts[digit(item)]++] = item;
    }
}

Wide draw_size(Random& random, Span span, const Ambition& ambition) {
    if (ambition.is_largest) {
        const bool retreats = ambition.retreat > 0 && random.one_in(2);
        return span.high - (retreats ? span.width() * ambition.retreat / Ambition::full : 0);
    }
    span.high = span.low + reach(span.width(), ambition.level);
    if (random.one_in(4)) return span.high;
    if (random.one_in(12)) return span.low;
    return random.within(span);
}

std::vector<Wide> draw_sizes(Random& random, Span span, std::size_t count, const Ambition& ambition) {
    const bool all_alike = random.one_in(3);
    std::vector<Wide> sizes(count, draw_size(random, span, ambition));
    for (Wide& size : sizes) size = all_alike ? size : draw_size(random, span, ambition);
    return sizes;
}

// A scalar is often a size in disguise, so it follows the level more closely than items do.
Wide draw_scalar(Random& random, Span span, Wide unit, const Ambition& ambition) {
    if (ambition.all_at_top || (ambition.is_largest && random.one_in(2))) return span.high;
    if (!random.one_in(8)) span = scaled_down(span, unit, ambition.level);
    constexpr Spread kinds[] = {Spread::Even, Spread::Even, Spread::AnyMagnitude, Spread::Ends};
    const Spread spread = random.among(kinds);
    if (ambition.is_largest && span.low >= 0 && spread != Spread::Even)
        span.low = span.high - span.width() / 8;
    return draw_one(random, span, spread, draw_step(random, unit));
}

std::vector<Wide> draw_items(Random& random, const ItemsWanted& wanted, const Ambition& ambition) {
    if (wanted.count == 0) return {};
    const Wide step = draw_step(random, wanted.unit);
    const Wide room = wanted.distinct ? static_cast<Wide>(wanted.count - 1) * step : 0;
    const bool small = static_cast<int>(random.below(Ambition::full)) >= ambition.level && !random.one_in(4);
    Span span = wanted.span;
    if (small) span = around_zero(span, room + scaled_down(span, wanted.unit, ambition.level / 2).width());
    const Spread spread = ambition.all_at_top ? Spread::Even : random.among(spreads);
    span = part_for(random, span, spread, room);

    std::vector<Wide> items(wanted.count);
    if (wanted.distinct) {
        items = draw_distinct(random, span, spread, wanted.count, step);
    } else if (spread == Spread::Few || spread == Spread::Equal) {
        std::vector<Wide> few(spread == Spread::Equal ? 1 : 2 + random.below(3));
        for (Wide& item : few) item = draw_one(random, span, Spread::Even, step);
        for (Wide& item : items) item = random.among(few);
    } else {
        for (Wide& item : items) item = draw_one(random, span, spread, step);
    }
    const Order order = random.among(orders);
    if (order == Order::Rising || order == Order::Falling) sort_items(items);
    if (order == Order::InRuns && !wanted.distinct) make_runs(random, items);
    if (order == Order::Falling) std::reverse(items.begin(), items.end());
    return items;
}

}  // namespace tckit::inputs
