#include "process/usage.h"

#include <algorithm>

namespace tckit {

void CaseUsage::add(const platform::Sample& now, double elapsed_s) {
    const platform::Sample before = shared.value_or(platform::Sample());
    wall_s += elapsed_s;
    const auto counted = [&](double used_s) { return shared ? std::min(used_s, wall_s) : used_s; };
    user_s = counted(now.user_s - before.user_s);
    const double more_s =
        std::max(counted(now.user_s - before.user_s + now.system_s - before.system_s) - cpu_s, 0.0);
    cpu_s += more_s;
    // A long gap means that the judge itself was held up, and says little about the case.
    if (!now.runnable) waited_s += std::max(std::min(elapsed_s, 0.05) - more_s, 0.0);
    resident_kb = now.resident_bytes >> 10;
}

Stop CaseUsage::limit_passed(const Limits& limits, const TempFolder& folder) const {
    if (user_s > limits.time_s) return Stop::Cpu;
    if (waited_s > limits.time_s + waiting_grace_s) return Stop::Waiting;
    if (cpu_s + waited_s > limits.time_s + wall_grace_s) return Stop::Wall;
    if (resident_kb > (std::int64_t{limits.memory_mb} << 10) + library_kb) return Stop::Memory;
    return folder.holds_more_than(max_written_bytes) ? Stop::Disk : Stop::None;
}

}  // namespace tckit
