#include "bench/bench.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <stdexcept>

namespace bench {
namespace {

std::map<std::string, void (*)()>& groups() {
    static std::map<std::string, void (*)()> all;
    return all;
}

}  // namespace

Group::Group(const char* name, void (*run)()) {
    groups()[name] = run;
}

std::vector<double> medians_ms(int rounds, const std::vector<Work>& works) {
    using Clock = std::chrono::steady_clock;
    std::vector<std::vector<double>> samples(works.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < works.size(); ++i) {
            const Clock::time_point start = Clock::now();
            works[i]();
            samples[i].push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& times : samples) {
        std::sort(times.begin(), times.end());
        medians.push_back(times[times.size() / 2]);
    }
    return medians;
}

void report(const std::string& work, double ms, const std::string& baseline, double baseline_ms,
            const std::string& target) {
    std::printf("  %-38s %9.2f ms   %-26s %9.2f ms   %6.2fx %-6s   %s\n", work.c_str(), ms, baseline.c_str(),
                baseline_ms, std::max(ms / baseline_ms, baseline_ms / ms),
                ms <= baseline_ms ? "faster" : "slower", target.empty() ? "" : ("target: " + target).c_str());
    std::fflush(stdout);
}

void require(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("expected " + what);
}

}  // namespace bench

int main(int argc, char** argv) try {
    std::vector<std::string> names(argv + 1, argv + argc);
    if (names.empty())
        for (const auto& group : bench::groups()) names.push_back(group.first);
    for (const std::string& name : names) {
        bench::require(bench::groups().contains(name), "the name of a benchmark, not " + name);
        std::printf("%s\n", name.c_str());
        bench::groups()[name]();
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench: %s\n", error.what());
    return 1;
}
