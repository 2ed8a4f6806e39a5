// What every benchmark shares: timing by medians of interleaved runs, and one table of results.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bench {

using Work = std::function<void()>;

// Runs each piece of work `rounds` times, taking turns so that drift hits all alike.
// Returns the median milliseconds of each.
std::vector<double> medians_ms(int rounds, const std::vector<Work>& works);

// One row of the table: our time beside the baseline's, their ratio, and the target in words.
void report(const std::string& work, double ms, const std::string& baseline, double baseline_ms,
            const std::string& target);

// A benchmark checks its results: timing a wrong answer means nothing.
void require(bool holds, const std::string& what);

// A benchmark joins `make bench` by defining one of these. `make bench B=name` picks it.
struct Group {
    Group(const char* name, void (*run)());
};

}  // namespace bench
