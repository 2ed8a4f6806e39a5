// The exponent that `stress` fits to solutions of one, two and three nested loops.
#include <cmath>
#include <cstdio>

#include "bench/bench.h"
#include "testing/kit.h"

namespace bench {
namespace {

struct Template {
    const char* extension;
    const char* head;
    const char* loop;
    const char* tail;
};

constexpr Template templates[] = {
    {"cpp", "struct Solution { int mix(vector<int>& a) { int h = 0; ", "for (int x : a) ",
     "h = (h * 31 + x) % 9973; return h; } };"},
    {"py", "class Solution:\n    def mix(self, a: List[int]) -> int:\n        return sum(x * x % 9973 ",
     "for x in a ", ") % 9973\n"},
    {"java", "class Solution { public int mix(int[] a) { int h = 0; ", "for (int @ : a) ",
     "h = (h * 31 + x) % 9973; return h; } }"},
};

void fit(const Template& language, int depth, const std::string& most) {
    const tckit::testing::Kit kit;
    kit.write("cases/mix/statement.txt",
              "Mix the items of a.\nExample 1:\nInput: a = [0]\nOutput: 0\nConstraints:\n"
              "1 <= a.length <= " +
                  most + "\n0 <= a[i] <= 1000\n");
    std::string source = language.head;
    for (int level = 0; level < depth; ++level) source += language.loop;
    for (char name = 'x'; tckit::contains(source, "@"); ++name) source[source.rfind('@')] = name;
    kit.write("solution/mix." + std::string(language.extension), source + language.tail);
    const std::string json =
        kit.tckit({"stress", "mix", "--seed", "1", "--time", "2", "--shrink-time", "3", "--json"}).out;
    const std::string key = "\"exponent\": ";
    const double exponent =
        tckit::contains(json, key) ? std::stod(json.substr(json.find(key) + key.size())) : NAN;
    std::printf("  %-5s depth %d: exponent %.1f   target: within 0.3\n", language.extension, depth, exponent);
    std::fflush(stdout);
}

const Group growth_group("growth", [] {
    for (const Template& language : templates) {
        fit(language, 1, "10^6");
        fit(language, 2, "10^5");
        fit(language, 3, "2000");
    }
});

}  // namespace
}  // namespace bench
