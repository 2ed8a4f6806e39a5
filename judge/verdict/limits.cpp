#include <algorithm>

#include "verdict/verdict.h"

namespace tckit {

// AddressSanitizer handles no stack over 1 GB, and holds on to 256 MB of freed memory.
Limits under_sanitizers(const Limits& usual) {
    return {usual.time_s * 10, std::min(usual.memory_mb, 1 << 20) * 4 + 1024,
            std::min(usual.stack_mb, 256) * 4, true};
}

Limits limits_for(const Problem& problem, const Language& language, const StatedLimits& flags,
                  bool sanitized) {
    const StatedLimits& stated = problem.limits;
    const Site& site = *problem.signature.site;
    Limits limits;
    limits.time_s = stated.time_s.value_or(
        language.name == site.longer_time.language ? site.longer_time.time_s : site.time_s);
    limits.memory_mb = flags.memory_mb.value_or(stated.memory_mb.value_or(site.memory_mb));
    // A site's larger default is not the stack's: an endless recursion would take seconds to fill it.
    const bool is_chosen = flags.memory_mb || stated.memory_mb;
    limits.stack_mb = stated.stack_mb.value_or(is_chosen ? limits.memory_mb : limits.stack_mb);
    if (sanitized) limits = under_sanitizers(limits);
    limits.time_s = flags.time_s.value_or(limits.time_s);
    limits.memory_mb = flags.memory_mb.value_or(limits.memory_mb);
    limits.stack_mb = flags.stack_mb.value_or(limits.stack_mb);
    return limits;
}

Limits helper_limits(const Limits& solution) {
    return {std::max(solution.time_s, 10.0), std::max(solution.memory_mb, 1024),
            std::max(solution.stack_mb, 256), solution.sanitized};
}

}  // namespace tckit
