#include "verdict/compare.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/strings.h"
#include "problem/literal_writer.h"
#include "problem/nodes.h"

namespace tckit {
namespace {

std::string error_between(double expected, double received, const Tolerance& tolerance) {
    if (!std::isfinite(expected) || !std::isfinite(received)) return "";
    const double error = std::abs(received - expected);
    const std::string relative = expected == 0 || !tolerance.may_be_relative
                                     ? ""
                                     : ", relative " + with_digits(error / std::abs(expected), 3);
    return "absolute error " + with_digits(error, 3) + relative + "; the tolerance is " +
           with_digits(tolerance.size, 3);
}

bool is_one_tree(Type type) {
    return type == Type{Scalar::TreeNode};
}

// Of two values that are the innermost to differ. `outer` leads to them: "[2][0]".
std::string words_for(const Value& expected, const Value& received, std::size_t index,
                      const std::string& outer, const Tolerance& tolerance) {
    const Type type = expected.type();
    std::string place;
    if (is_one_tree(type)) {
        place = (outer.empty() ? "" : outer + ", ") +
                way_to_node(index < expected.size() ? expected : received, index);
    } else if (type.is_array() || type.is_linked()) {
        place = outer.empty() ? "index " + std::to_string(index) : outer + "[" + std::to_string(index) + "]";
    }
    const bool both_have_it = index < std::min(expected.size(), received.size());
    if (both_have_it && type.scalar == Scalar::String)
        place += (place.empty() ? "offset " : ", offset ") +
                 std::to_string(first_difference(expected.strings()[index], received.strings()[index]));
    std::vector<std::string> parts;
    if (!place.empty()) parts.push_back("first difference at " + place);
    if (expected.size() != received.size() && !is_one_tree(type))
        parts.push_back("expected " + counted(expected.size(), "element") +
                        (outer.empty() ? "" : " in " + outer) + ", received " +
                        std::to_string(received.size()));
    if (both_have_it && type.is_double())
        parts.push_back(error_between(expected.doubles()[index], received.doubles()[index], tolerance));
    std::erase(parts, "");
    return joined(parts, "; ");
}

// An order for sorting, in which NaN comes last: below 0 if the first item comes first.
int order_of(const Value& one, std::size_t i, const Value& other, std::size_t j) {
    const auto sign = [](auto a, auto b) { return a < b ? -1 : b < a ? 1 : 0; };
    if (one.type().is_nested()) {
        const Value& a = one.values()[i];
        const Value& b = other.values()[j];
        for (std::size_t k = 0; k < std::min(a.size(), b.size()); ++k)
            if (const int order = order_of(a, k, b, k)) return order;
        return sign(a.size(), b.size());
    }
    if (one.type().is_text()) return one.strings()[i].compare(other.strings()[j]);
    if (!one.type().is_double()) return sign(one.integers()[i], other.integers()[j]);
    return sign(std::fmin(one.doubles()[i], INFINITY), std::fmin(other.doubles()[j], INFINITY));
}

std::vector<std::size_t> sorted_indexes(const Value& value) {
    std::vector<std::size_t> indexes(value.size());
    for (std::size_t i = 0; i < indexes.size(); ++i) indexes[i] = i;
    std::sort(indexes.begin(), indexes.end(),
              [&](std::size_t i, std::size_t j) { return order_of(value, i, value, j) < 0; });
    return indexes;
}

bool match_at(const Value& expected, std::size_t i, const Value& received, std::size_t j,
              const Tolerance& tolerance) {
    if (expected.type().is_nested())
        return expected.values()[i].type() == received.values()[j].type() &&
               !first_difference(expected.values()[i], received.values()[j], tolerance);
    if (!expected.type().is_double()) return order_of(expected, i, received, j) == 0;
    return doubles_match(expected.doubles()[i], received.doubles()[j], tolerance);
}

// Names the first item of each that has no partner in the other.
std::optional<Difference> unordered_difference(const Value& expected, const Value& received,
                                               const Tolerance& tolerance, const Site& site) {
    const std::vector<std::size_t> right = sorted_indexes(expected);
    const std::vector<std::size_t> given = sorted_indexes(received);
    std::string missing, extra;
    for (std::size_t i = 0, j = 0; i < right.size() || j < given.size();) {
        const bool both = i < right.size() && j < given.size();
        if (both && match_at(expected, right[i], received, given[j], tolerance)) {
            ++i, ++j;
        } else if (both ? order_of(expected, right[i], received, given[j]) < 0 : i < right.size()) {
            if (missing.empty()) missing = item_literal(expected, right[i], site);
            ++i;
        } else {
            if (extra.empty()) extra = item_literal(received, given[j], site);
            ++j;
        }
    }
    if (missing.empty() && extra.empty()) return std::nullopt;
    // Two long items may be alike at both ends, so what they start with alike goes first.
    const std::size_t alike = whole_character(missing, first_difference(missing, extra));
    const std::size_t start = alike > item_width / 2 ? whole_character(missing, alike - item_width / 4) : 0;
    const auto named = [&](const std::string& item, const char* lack) {
        return item.empty() ? ""
                            : (start > 0 ? "…" : "") + without_middle(item.substr(start), item_width) + lack;
    };
    return Difference{{},
                      "in any order, " + named(missing, " is missing") +
                          (missing.empty() || extra.empty() ? "" : " and ") +
                          named(extra, " is one too many")};
}

std::optional<Difference> placed_difference(const Value& expected, const Value& received,
                                            const Tolerance& tolerance) {
    const std::optional<std::size_t> index = first_difference(expected, received, tolerance);
    if (!index) return std::nullopt;
    Difference found = {{*index}, ""};
    const Value* right = &expected;
    const Value* given = &received;
    std::string outer;
    while (right->type().is_nested() && found.path.back() < std::min(right->size(), given->size())) {
        right = &right->values()[found.path.back()];
        given = &given->values()[found.path.back()];
        if (right->type() != given->type()) return found;
        outer += "[" + std::to_string(found.path.back()) + "]";
        found.path.push_back(first_difference(*right, *given, tolerance).value_or(0));
    }
    found.words = words_for(*right, *given, found.path.back(), outer, tolerance);
    return found;
}

Value with_sorted_rows(Value rows) {
    for (Value& row : rows.values()) {
        const std::vector<std::size_t> indexes = sorted_indexes(row);
        const auto arrange = [&](auto& items) {
            auto unsorted = items;
            for (std::size_t i = 0; i < indexes.size(); ++i) items[i] = std::move(unsorted[indexes[i]]);
        };
        const Type type = row.type();
        type.is_nested()   ? arrange(row.values())
        : type.is_text()   ? arrange(row.strings())
        : type.is_double() ? arrange(row.doubles())
                           : arrange(row.integers());
    }
    return rows;
}

}  // namespace

Tolerance tolerance_of(const Problem& problem) {
    const Site& site = *problem.signature.site;
    return {problem.tolerance.value_or(site.tolerance),
            site.allows_relative_error || problem.names_relative_error, site.printed_to};
}

bool doubles_match(double expected, double received, const Tolerance& tolerance) {
    if (std::isnan(expected) || std::isnan(received)) return std::isnan(expected) && std::isnan(received);
    if (expected == received) return true;
    if (std::isinf(expected) || std::isinf(received)) return false;
    const double size = tolerance.size;
    if (const double step = tolerance.printed_to; step > 0) {
        // An absolute error cannot be finer than the arithmetic that gives a large number.
        const double noise = 1e-13 * std::abs(expected);
        const double rounding = std::abs(std::remainder(expected, step)) <= noise ? step / 2 : 0;
        if (std::abs(received - expected) <= size + rounding + noise) return true;
    }
    if (!tolerance.may_be_relative) return std::abs(received - expected) < size;
    // TopCoder's rounding would itself use up a much finer tolerance.
    if (size >= 1e-10) received = std::strtod(with_digits(received, 12).c_str(), nullptr);
    const double below = expected * (1 - size);
    const double above = expected * (1 + size);
    return std::abs(received - expected) < size ||
           (std::min(below, above) < received && received < std::max(below, above));
}

bool items_match(const Value& expected, const Value& received, std::size_t index,
                 const Tolerance& tolerance) {
    if (index < expected.size() && index < received.size())
        return match_at(expected, index, received, index, tolerance);
    // A tree leaves out the missing children at its end.
    const Value& longer = index < expected.size() ? expected : received;
    return is_one_tree(longer.type()) && index < longer.size() && longer.integers()[index] == no_node;
}

std::optional<std::size_t> first_difference(const Value& expected, const Value& received,
                                            const Tolerance& tolerance) {
    if (!expected.type().is_nested() && expected == received) return std::nullopt;
    for (std::size_t i = 0; i < std::max(expected.size(), received.size()); ++i)
        if (!items_match(expected, received, i, tolerance)) return i;
    return std::nullopt;
}

std::size_t first_difference(const std::string& expected, const std::string& received) {
    const auto ends = std::mismatch(expected.begin(), expected.end(), received.begin(), received.end());
    return static_cast<std::size_t>(ends.first - expected.begin());
}

std::optional<Difference> difference_between(const Value& expected, const Value& received,
                                             const Tolerance& tolerance, AnyOrder any_order,
                                             const Site& site) {
    if (!first_difference(expected, received, tolerance)) return std::nullopt;
    if (has_brackets(expected.type()))
        return rewritten(expected) == received ? std::nullopt : std::optional(Difference());
    const auto ignoring = [&](Order least) -> std::optional<Difference> {
        const bool sorts_outer = any_order.outer >= least && expected.type().is_array();
        if (any_order.inner < least || expected.type().depth < 2)
            return sorts_outer ? unordered_difference(expected, received, tolerance, site)
                               : placed_difference(expected, received, tolerance);
        const Value right = with_sorted_rows(expected);
        const Value given = with_sorted_rows(received);
        if (sorts_outer) return unordered_difference(right, given, tolerance, site);
        const std::optional<std::size_t> row = first_difference(right, given, tolerance);
        if (!row) return std::nullopt;
        return Difference{{*row},
                          "first difference at index " + std::to_string(*row) + ", in any order within it"};
    };
    std::optional<Difference> difference = ignoring(Order::Unsettled);
    if (difference || !any_order.has(Order::Unsettled) || !ignoring(Order::Free)) return difference;
    return Difference{{}, "only the order differs, and the statement does not say whether it may", true};
}

}  // namespace tckit
