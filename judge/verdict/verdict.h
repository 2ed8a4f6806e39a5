// Verdicts, the limits that apply, and which verdict a measurement earns. Nothing here runs anything.
#pragma once

#include <optional>
#include <string>

#include "problem/problem.h"
#include "program/language.h"

namespace tckit {

// UNSURE is a mismatch that cannot be called wrong. It is no failure, and no pass either.
enum class Verdict : std::uint8_t { AC, RAN, UNSURE, WA, TLE, MLE, RE, CE };

std::string name_of(Verdict verdict);

inline bool is_failure(Verdict verdict) {
    return verdict > Verdict::UNSURE;
}

inline bool is_pass(Verdict verdict) {
    return verdict < Verdict::UNSURE;
}

// Why a case is UNSURE.
enum class Doubt : std::uint8_t { None, SeveralAnswers, RandomAnswers, OpenOrder, UncheckedInput };

// An error's message is kept whole up to this size, and then loses its middle.
constexpr std::size_t max_message_bytes = 2000;

struct Fault {
    Verdict verdict;
    std::string cause;
};

// Nothing if the case returned within its limits.
std::optional<Fault> fault_in(const Measurement& measured, const Limits& limits, const LastWords& said);

Limits under_sanitizers(const Limits& usual);

// The user's flags, else the statement's, else the site's defaults for that language. Sanitizers get more of
// each, except where a flag is given.
Limits limits_for(const Problem& problem, const Language& language, const StatedLimits& flags = {},
                  bool sanitized = false);

// For a checker, a filter or a generator, which need only be stopped if they run away.
Limits helper_limits(const Limits& solution);

}  // namespace tckit
