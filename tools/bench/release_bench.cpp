// What an input costs the hunt, and what a vast case costs `check`, beside an earlier release.
#include <cstdio>
#include <fstream>

#include "bench/bench.h"
#include "bench/quarry.h"
#include "bench/release.h"

namespace bench {
namespace {

std::string quarry_file(const std::string& name) {
    return tckit::testing::source_path("tools/bench/hunt/" + name + ".txt");
}

std::string baseline_label() {
    return std::filesystem::path(baseline_name()).filename();
}

void report_memory(const tckit::testing::Kit& quarry, const std::vector<std::string>& words,
                   const std::string& target) {
    const double ours = peak_megabytes(Release::Ours, quarry, words);
    const double theirs = peak_megabytes(Release::Baseline, quarry, words);
    std::printf("    peak memory %.0f MB beside %.0f MB, %.2f of it   %s\n", ours, theirs, ours / theirs,
                target.empty() ? "" : ("target: " + target).c_str());
}

// A right solution, against itself as the reference.
void time_hunt(const std::string& name, const std::string& what, const std::string& size, int count,
               const std::string& target) {
    const Quarry quarry(quarry_file(name));
    quarry.mend();
    const auto words = [&](int inputs) -> std::vector<std::string> {
        return {"stress", quarry.name(), "--seed", "1", "--count", std::to_string(inputs), "--assume", size};
    };
    const auto hunt = [&](Release release) -> Work {
        run_with(release, quarry, words(1));
        return [&, release] {
            const std::string out = run_with(release, quarry, words(count)).out;
            require(tckit::contains(out, std::to_string(count) + " inputs, all compared"),
                    "all to be compared, not: " + out);
        };
    };
    const std::vector<double> ms = medians_ms(3, {hunt(Release::Ours), hunt(Release::Baseline)});
    report(what, ms[0] / count, baseline_label(), ms[1] / count, target);
    std::printf("    %.0f compared inputs a second, beside %.0f\n", 1000 * count / ms[0],
                1000 * count / ms[1]);
    report_memory(quarry, words(count), "");
}

void time_check(const tckit::testing::Kit& quarry, const std::string& name, const std::string& what) {
    const std::vector<std::string> words = {"check", name, "--case", "vast"};
    const auto check = [&](Release release) -> Work {
        run_with(release, quarry, words);
        return [&, release] { run_with(release, quarry, words); };
    };
    const std::vector<double> ms = medians_ms(5, {check(Release::Ours), check(Release::Baseline)});
    report(what, ms[0], baseline_label(), ms[1], "2x faster");
    report_memory(quarry, words, "a third");
}

// The case is written in pieces, since our own memory would count in the peak of a process that we fork.
void write_items(std::ostream& out, const std::string& first, const std::function<std::string(int)>& item) {
    out << '[' << first;
    for (int at = 1; at < 1'000'000; ++at) out << ',' << item(at);
    out << "]\n";
}

void time_million_nodes() {
    const tckit::testing::Kit kit;
    kit.write("cases/same/statement.txt",
              "Return the tree.\nExample 1:\nInput: root = [1]\nOutput: [1]\nConstraints:\n"
              "The number of nodes in the tree is in the range [1, 10^6].\n0 <= Node.val <= 100\n");
    kit.write("solution/same.cpp",
              "class Solution { public: TreeNode* same(TreeNode* root) { return root; } };");
    std::ofstream out(kit.path("cases/same/vast.txt"));
    for (const char* label : {"Input: root = ", "Output: "})
        write_items(out << label, "0", [](int at) { return std::to_string(at % 100); });
    out.close();
    time_check(kit, "same", "check of a million nodes");
}

void time_million_calls() {
    const Quarry quarry(quarry_file("slow/guest-list"));
    std::string statement = quarry.read(quarry.own("statement.txt"));
    quarry.write(quarry.own("statement.txt"), statement.replace(statement.find("10^5"), 4, "10^6"));
    quarry.mend();
    std::ofstream out(quarry.path(quarry.own("vast.txt")));
    write_items(out << "Input\n", "\"GuestList\"",
                [](int at) { return at % 2 == 1 ? "\"add\"" : "\"has\""; });
    write_items(out, "[]", [](int at) { return "[" + std::to_string((at - 1) / 2 % 1000) + "]"; });
    write_items(out << "Output\n", "null", [](int at) { return at % 2 == 1 ? "null" : "true"; });
    out.close();
    time_check(quarry, quarry.name(), "check of a million calls");
}

const Group hunt_speed_group("hunt-largest", [] {
    time_hunt("leetcode/richest-stretch", "an input of 100,000 numbers", "gains.length == 100000", 400,
              "5x faster");
    time_hunt("leetcode/dead-ends", "an input of a tree of 50,000 edges", "n == 50001", 120, "8x faster");
    time_hunt("leetcode/depth-of-every-town", "likewise, with a search of the tree", "n == 50001", 120, "");
});
const Group hunt_small_group("hunt-small", [] {
    time_hunt("slow/longest-streak", "a small input, in Python", "days.length <= 20", 4000, "3x faster");
});
const Group million_group("million", [] {
    time_million_nodes();
    time_million_calls();
});

}  // namespace
}  // namespace bench
