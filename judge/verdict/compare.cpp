#include "verdict/compare.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/strings.h"

namespace tckit {
namespace {

std::string error_between(double expected, double received, double tolerance) {
    if (!std::isfinite(expected) || !std::isfinite(received)) return "";
    const double error = std::abs(received - expected);
    const std::string relative =
        expected == 0 ? "" : ", relative " + with_digits(error / std::abs(expected), 3);
    return "absolute error " + with_digits(error, 3) + relative + "; the tolerance is " +
           with_digits(tolerance, 3);
}

}  // namespace

bool doubles_match(double expected, double received, double tolerance) {
    if (std::isnan(expected) || std::isnan(received)) return std::isnan(expected) && std::isnan(received);
    if (expected == received) return true;
    if (std::isinf(expected) || std::isinf(received)) return false;
    // TopCoder's rounding would itself use up a much finer tolerance.
    if (tolerance >= 1e-10) received = std::strtod(with_digits(received, 12).c_str(), nullptr);
    const double below = expected * (1 - tolerance);
    const double above = expected * (1 + tolerance);
    return std::abs(received - expected) < tolerance ||
           (std::min(below, above) < received && received < std::max(below, above));
}

bool items_match(const Value& expected, const Value& received, std::size_t index, double tolerance) {
    if (index >= expected.size() || index >= received.size()) return false;
    if (expected.type().is_integer()) return expected.integers()[index] == received.integers()[index];
    if (expected.type().is_text()) return expected.strings()[index] == received.strings()[index];
    return doubles_match(expected.doubles()[index], received.doubles()[index], tolerance);
}

std::optional<std::size_t> first_difference(const Value& expected, const Value& received, double tolerance) {
    for (std::size_t i = 0; i < std::max(expected.size(), received.size()); ++i)
        if (!items_match(expected, received, i, tolerance)) return i;
    return std::nullopt;
}

std::size_t first_difference(const std::string& expected, const std::string& received) {
    const auto ends = std::mismatch(expected.begin(), expected.end(), received.begin(), received.end());
    return static_cast<std::size_t>(ends.first - expected.begin());
}

std::string describe_difference(const Value& expected, const Value& received, std::size_t index,
                                double tolerance) {
    std::vector<std::string> parts;
    std::string place = expected.type().is_array() ? "index " + std::to_string(index) : "";
    const bool both_have_it = index < std::min(expected.size(), received.size());
    if (both_have_it && expected.type().scalar == Scalar::String)
        place += (place.empty() ? "offset " : ", offset ") +
                 std::to_string(first_difference(expected.strings()[index], received.strings()[index]));
    if (!place.empty()) parts.push_back("first difference at " + place);
    if (expected.size() != received.size())
        parts.push_back("expected " + counted(expected.size(), "element") + ", received " +
                        std::to_string(received.size()));
    if (both_have_it && expected.type().is_double())
        parts.push_back(error_between(expected.doubles()[index], received.doubles()[index], tolerance));
    std::erase(parts, "");
    return joined(parts, "; ");
}

}  // namespace tckit
