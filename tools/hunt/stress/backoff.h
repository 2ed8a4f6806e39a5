// Running small inputs in one process saves most of their cost, until it fails. Each failure doubles the
// pause.
#pragma once

#include <algorithm>
#include <atomic>

namespace tckit::stress {

constexpr double time_together_s = 0.5;

// Threads may use it at once.
class Backoff {
public:
    explicit Backoff(int first_pause) : pause_(first_pause) {}

    bool is_due() { return rest_ <= 0 || --rest_ <= 0; }
    void note_failure() { rest_ = pause_.exchange(std::min(2 * pause_, 1 << 20)); }

private:
    std::atomic<int> pause_;
    std::atomic<int> rest_ = 0;
};

}  // namespace tckit::stress
