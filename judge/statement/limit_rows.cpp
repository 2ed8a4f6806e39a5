#include "statement/limit_rows.h"

#include <cmath>

#include "base/scan.h"
#include "problem/literal_reader.h"

namespace tckit {
namespace {

// Some copies of a statement have this many seconds where the problem has no limit of its own.
constexpr double placeholder_seconds = 840;

std::optional<double> limit_row(const Document& document, std::string_view section, std::string_view label,
                                std::string_view unit, double least) {
    const std::string_view found = scan::find_phrase(section, label);
    std::string_view rest = scan::trim_start(scan::span(scan::end_of(found), scan::end_of(section)));
    if (found.empty() || !scan::take_phrase(rest, unit)) return std::nullopt;
    scan::take_mark(rest = scan::trim_start(rest), ':');
    rest = scan::trim_start(rest);
    const LiteralReading number = read_literal(rest, {Scalar::Double, false}, Dialect::CaseFile);
    if (!number.value) throw document.error_at(number.end, std::string(label) + ": " + number.fault);
    const double limit = number.value->doubles().front();
    if (std::isnan(limit) || limit < least || limit > 1e6 ||
        scan::at(scan::span(number.end, scan::end_of(rest))) == ',')
        throw document.error_at(rest.data(), "this cannot be a " + std::string(label));
    return limit;
}

}  // namespace

StatedLimits read_limits(const Document& document, std::string_view section, StatedLimits limits) {
    const std::optional<double> seconds = limit_row(document, section, "time limit", "(s)", 0.001);
    if (seconds && seconds != placeholder_seconds) limits.time_s = seconds;
    if (const std::optional<double> mb = limit_row(document, section, "memory limit", "(mb)", 1))
        limits.memory_mb = static_cast<int>(*mb);
    if (const std::optional<double> mb = limit_row(document, section, "stack limit", "(mb)", 1))
        limits.stack_mb = static_cast<int>(*mb);
    return limits;
}

}  // namespace tckit
