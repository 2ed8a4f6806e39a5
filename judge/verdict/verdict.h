// Verdicts, and which of them a measurement earns. Nothing here runs anything.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "process/case_runner.h"

namespace tckit {

enum class Verdict : std::uint8_t { AC, RAN, WA, TLE, MLE, RE, CE };

std::string name_of(Verdict verdict);

inline bool is_failure(Verdict verdict) {
    return verdict != Verdict::AC && verdict != Verdict::RAN;
}

struct Fault {
    Verdict verdict;
    std::string cause;
};

// Nothing if the case returned within its limits. `files` are the user's, to place a crash in.
std::optional<Fault> fault_in(const Measurement& measured, const Limits& limits,
                              const std::vector<std::string>& files);

}  // namespace tckit
