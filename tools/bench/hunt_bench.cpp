// How many subtly wrong or slow solutions `stress` exposes in its default time.
#include <algorithm>
#include <cstdio>
#include <optional>

#include "bench/bench.h"
#include "bench/quarry.h"

namespace bench {
namespace {

// Without compiling or shrinking. A failure counts only if the reference answered its input.
std::optional<double> ms_to_find(const Quarry& quarry) {
    tckit::testing::Finished done;
    const auto stress = [&](const char* flag, const char* value) {
        std::filesystem::remove(quarry.path(quarry.own("stress-1.txt")));
        done = quarry.tckit(
            {"stress", quarry.name(), "--seed", "1", "--shrink-time", "0", "--json", flag, value});
    };
    stress("--count", "1");
    const double ms = medians_ms(1, {[&] { stress("--time", "10"); }})[0];
    require(done.status <= 1, "a hunt of " + quarry.name() + ", not: " + done.err);
    if (done.status == 0 || tckit::contains(done.out, "\"expected\": null")) return std::nullopt;
    return ms;
}

void hunt_in(const std::string& folder, int target) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(tckit::testing::source_path(folder)))
        if (entry.is_regular_file()) files.push_back(entry);
    std::sort(files.begin(), files.end());

    std::vector<double> found;
    for (const std::filesystem::path& file : files) {
        const std::optional<double> ms = ms_to_find(Quarry(file));
        std::printf("  %-26s %10s\n", file.stem().c_str(), ms ? tckit::time_text(*ms).c_str() : "escaped");
        std::fflush(stdout);
        if (ms) found.push_back(*ms);
    }
    std::sort(found.begin(), found.end());
    std::printf("  found %zu of %zu, in a median of %s   target: %d%%\n", found.size(), files.size(),
                tckit::time_text(found.empty() ? 0 : found[found.size() / 2]).c_str(), target);
}

const Group hunt_group("hunt", [] { hunt_in("tools/bench/hunt", 90); });
const Group leetcode_hunt_group("hunt-leetcode", [] { hunt_in("tools/bench/hunt/leetcode", 90); });
const Group slow_hunt_group("hunt-slow", [] { hunt_in("tools/bench/hunt/slow", 95); });

}  // namespace
}  // namespace bench
