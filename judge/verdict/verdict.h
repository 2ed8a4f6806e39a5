// Verdicts, and which of them a measurement earns. Nothing here runs anything.
#pragma once

#include <optional>
#include <string>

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

}  // namespace tckit
