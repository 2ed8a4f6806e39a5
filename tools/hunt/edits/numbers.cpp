// Edits that give numbers the relations that chance seldom does: to each other, to the story's numbers,
// and to the limits of int and long.
#include <algorithm>
#include <cmath>

#include "hunt/edits/editor.h"

namespace tckit::edits {
namespace {

using Big = __int128;  // holds any sum or product of two arguments

constexpr Big word_limits[] = {Big{1} << 31, Big{1} << 32, Big{1} << 32, Big{1} << 63, Big{1} << 64};
constexpr const char* decimal_digits = "0123456789";

// An item of a number or an array, or a run of digits in a string. A double counts by its whole part.
struct Spot {
    std::size_t param = 0;
    std::size_t item = 0;
    std::size_t start = 0;
    std::size_t digits = 0;
    Big value = 0;
};

std::optional<Spot> any_spot(const Edit& edit) {
    const auto param = edit.any_param([](const Value& value) {
        return !value.type().is_text() ||
               value.strings()[0].find_first_of(decimal_digits) != std::string::npos;
    });
    if (!param) return std::nullopt;
    const Value& value = edit.args[*param];
    Spot spot = {*param, edit.random.below(value.size())};
    if (value.type().is_integer()) spot.value = value.integers()[spot.item];
    if (value.type().is_double() && std::abs(value.doubles()[spot.item]) < 1e18)
        spot.value = static_cast<std::int64_t>(value.doubles()[spot.item]);
    if (!value.type().is_text()) return spot;

    const std::string& text = value.strings()[spot.item];
    const std::size_t within = text.find_first_of(decimal_digits, edit.random.below(text.size()));
    if (within == std::string::npos) return std::nullopt;
    spot.start = text.find_last_not_of(decimal_digits, within) + 1;
    spot.digits = std::min(text.find_first_not_of(decimal_digits, within), text.size()) - spot.start;
    if (spot.digits > 18) return std::nullopt;
    spot.value = std::stoll(text.substr(spot.start, spot.digits));
    return spot;
}

bool put(const Edit& edit, const Spot& spot, Big wanted) {
    const auto number = static_cast<std::int64_t>(wanted);
    Value& value = edit.args[spot.param];
    if (number != wanted) return false;
    if (value.type().is_integer()) value.integers()[spot.item] = number;
    if (value.type().is_double()) value.doubles()[spot.item] = static_cast<double>(number);
    if (!value.type().is_text()) return true;

    std::string& text = value.strings()[spot.item];
    if (number < 0 || spot.start >= text.size()) return false;
    std::string digits = std::to_string(number);
    if (text[spot.start] == '0' && digits.size() < spot.digits)
        digits.insert(0, spot.digits - digits.size(), '0');
    text.replace(spot.start, spot.digits, digits);
    return true;
}

Big any_number(const Edit& edit) {
    return any_spot(edit).value_or(Spot{}).value;
}

// From 1 to about `most`, with each number of bits as likely as another.
Big of_any_magnitude(Big most, Random& random) {
    std::size_t bits = 1;
    while (bits < 62 && (most < 0 ? -most : most) >> bits != 0) ++bits;
    const std::size_t least = std::size_t{1} << random.below(bits);
    return least + random.below(least);
}

Big landmark(const Edit& edit) {
    if (edit.story.numbers.empty() || edit.random.one_in(3)) return edit.random.among(word_limits);
    return edit.random.among(edit.story.numbers);
}

// Of an array's items but the spot's: all, the first few, or a chance few.
Big some_sum(const Edit& edit, const Spot& spot) {
    const auto param = edit.any_param(
        [](const Value& value) { return value.type().is_array() && value.type().is_integer(); });
    if (!param) return any_number(edit);
    const Value::Integers& items = edit.args[*param].integers();
    const std::size_t kind = edit.random.below(3);
    Big sum = 0;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (*param == spot.param && at == spot.item) {
            if (kind == 1) break;
        } else if (kind != 2 || edit.random.one_in(2)) {
            sum += items[at];
        }
    }
    return sum;
}

// A square, a power, or a multiple of a power of ten, that is not above the number.
Big round_number(Big number, Random& random) {
    if (number < 1) return 0;
    const std::size_t kind = random.below(3);
    if (kind == 0) {
        const auto root = static_cast<Big>(std::sqrt(static_cast<double>(number)));
        return root * root;
    }
    const Big base = kind == 1 ? 10 : random.one_in(2) ? 2 : 3 + random.below(8);
    Big power = 1;
    while (power * base <= number && (kind == 2 || !random.one_in(4))) power *= base;
    return kind == 1 ? number - number % power : power;
}

Big related_to(const Edit& edit, const Spot& spot) {
    Random& random = edit.random;
    const Big own = spot.value;
    const Big a = any_number(edit);
    const Big b = any_number(edit);
    const Big divisor = a == 0 ? 1 : a;
    const Big sign = random.one_in(2) ? 1 : -1;
    const Extremes<std::int64_t>& range = edit.envelope[spot.param].integers;
    const Big bound = landmark(edit);
    switch (random.below(18)) {
        case 0:
        case 1: return a;
        case 2: return own + sign;
        case 3: return a + sign;
        case 4: return a + sign * b;
        case 5: return a - b + sign * any_number(edit);
        case 6: return random.one_in(2) ? -a : (a + b) / 2;
        case 7: return a * (2 + random.below(4));
        case 8: return own - own % (random.one_in(3) ? bound : divisor);
        case 9: return random.one_in(2) ? a * b : b / divisor;
        case 10: return static_cast<std::int32_t>(a * b);
        case 11: return some_sum(edit, spot);
        case 12: return a - some_sum(edit, spot);
        case 13: return bound - some_sum(edit, spot);
        case 14: return random.one_in(2) ? bound / divisor : bound;
        case 15: return sign > 0 ? range.most : range.least;
        default: return round_number(own, random);
    }
}

}  // namespace

bool change_number(const Edit& edit) {
    const std::optional<Spot> spot = any_spot(edit);
    if (!spot) return false;
    const Extent& extent = edit.envelope[spot->param];
    Random& random = edit.random;
    if (Value& value = edit.args[spot->param]; value.type().is_double()) {
        double& number = value.doubles()[spot->item];
        const double step =
            std::ldexp(extent.doubles.most - extent.doubles.least, -static_cast<int>(random.below(24)));
        const double moved = std::round((random.one_in(2) ? number + step : number - step) * 1e6) / 1e6;
        if (std::isfinite(moved)) number = moved;
        return true;
    }
    const Big width = Big{extent.integers.most} - extent.integers.least;
    if (width > 0 && random.one_in(2))
        return put(edit, *spot, extent.integers.least + random.bits() % (width + 1));
    const Big step = of_any_magnitude(spot->value, random);
    return put(edit, *spot, random.one_in(2) ? spot->value + step : spot->value - step);
}

bool relate_number(const Edit& edit) {
    const std::optional<Spot> spot = any_spot(edit);
    if (!spot) return false;
    constexpr int slips[] = {0, 0, 0, 0, -1, 1};
    const Big number = related_to(edit, *spot);
    return put(edit, *spot, number + edit.random.among(slips));
}

// Equal, adjacent or evenly spaced values: in one array, or in all the lone numbers.
bool make_progression(const Edit& edit) {
    const std::optional<Spot> spot = any_spot(edit);
    if (!spot || !edit.args[spot->param].type().is_integer()) return false;
    Random& random = edit.random;
    std::vector<Spot> spots;
    if (const Value& value = edit.args[spot->param]; value.type().is_array()) {
        for (std::size_t item = 0; item < value.size(); ++item) spots.push_back({spot->param, item});
    } else {
        for (std::size_t param = 0; param < edit.args.size(); ++param)
            if (edit.args[param].type() == value.type()) spots.push_back({param});
    }
    const Big size = random.one_in(2)
                         ? random.below(3)
                         : of_any_magnitude(spot->value / static_cast<Big>(spots.size()), random);
    const Big step = random.one_in(2) ? size : -size;
    const bool is_even = random.one_in(2);
    for (std::size_t at = 0; at < spots.size(); ++at)
        put(edit, spots[at], spot->value + step * static_cast<Big>(is_even ? at : random.below(3)));
    return true;
}

// Two factors whose product is just past a limit, so that it wraps to something small. A third number
// may be given what it wraps to.
bool overflow_product(const Edit& edit) {
    const std::optional<Spot> first = any_spot(edit);
    const std::optional<Spot> second = any_spot(edit);
    const std::optional<Spot> third = any_spot(edit);
    const auto is_same = [](const Spot& a, const Spot& b) { return a.param == b.param && a.item == b.item; };
    if (!first || !second || !third || is_same(*first, *second)) return false;
    const Big most_first = edit.envelope[first->param].integers.most;
    const Big most_second = edit.envelope[second->param].integers.most;
    const Big limit = edit.random.among(word_limits);
    if (most_first <= 0 || most_second <= 0 || most_first * most_second < limit) return false;

    const Big least = (limit + most_second - 1) / most_second;
    const Big start = std::min(most_first, least - 1 + of_any_magnitude(most_first - least, edit.random));
    const auto excess = [&](Big factor) { return (factor - limit % factor) % factor; };
    const bool may_be_exact = edit.random.one_in(4);
    Big best = start;
    for (Big factor = start; factor >= std::max(least, start - 256); --factor)
        if (excess(factor) < excess(best) && (may_be_exact || excess(factor) > 0)) best = factor;
    if (!is_same(*third, *first) && !is_same(*third, *second) && edit.random.one_in(2))
        put(edit, *third, excess(best));
    return put(edit, *first, best) && put(edit, *second, (limit + excess(best)) / best);
}

}  // namespace tckit::edits
