#include <doctest/doctest.h>

#include "hunt/stress/testing.h"

namespace tckit::testing {
namespace {

// The number of different items of `a`, in Python.
void add_variety(const Kit& kit, const std::string& most, const std::string& body) {
    kit.write("cases/variety/statement.txt",
              "Given an integer array a, return the number of different items.\n"
              "Example 1:\nInput: a = [1]\nOutput: 1\nConstraints:\n1 <= a.length <= " +
                  most + "\n1 <= a[i] <= " + most + "\n");
    kit.write("solution/variety.py",
              "class Solution:\n    seen = set()\n    def variety(self, a: List[int]) -> int:\n        " +
                  body + "\n");
}

Finished hunt_variety(const Kit& kit, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"stress", "variety", "--seed", "1", "--json"});
    return kit.tckit(flags);
}

}  // namespace

TEST_CASE(
    "where tests share a process, state that one leaves to the next is found, and saved so that it shows") {
    const Kit kit;
    add_variety(kit, "9", "self.seen.update(a); return len(self.seen)");
    const Finished done = hunt_variety(kit, {"--count", "100"});
    INFO(done.out, done.err);
    CHECK(done.status == 1);
    CHECK(contains(done.out, "only after the earlier cases"));
    CHECK(kit.tckit({"check", "--case", "stress-1"}).status == 1);

    const Kit tiny;
    add_variety(tiny, "1", "self.seen.add(len(self.seen)); return len(self.seen)");
    const Finished only = hunt_variety(tiny, {});
    CHECK(only.status == 1);
    CHECK(contains(only.out, R"("exhaustive": false)"));
}

TEST_CASE("where each test has a process, neither the solution's state nor the reference's is a failure") {
    const Kit kit;
    kit.add_problem(list_problem("50"), list_class("static " + true_sum));
    kit.write("cases/List/reference.cpp", list_class(true_sum));
    CHECK(contains(kit.tckit({"stress", "List", "--seed", "1", "--count", "80"}).out,
                   "no failure in 80 inputs, all compared"));
    kit.add_problem(list_problem("50"), list_class(true_sum));
    kit.write("cases/List/reference.cpp", list_class("static " + true_sum));
    CHECK(contains(kit.tckit({"stress", "List", "--seed", "1", "--count", "80"}).out,
                   "no failure in 80 inputs, all compared"));
}

TEST_CASE("--show prints the input of that number, and --shrink-time 0 keeps a failure as it was found") {
    const Kit kit;
    add_variety(kit, "40", "return len(set(a)) // (len(a) < 6)");
    const Finished whole = hunt_variety(kit, {"--shrink-time", "0"});
    REQUIRE(whole.status == 1);
    const std::string number =
        std::to_string(std::stoi(whole.err.substr(whole.err.find("RE on input ") + 12)));
    const std::string found = kit.read("cases/variety/stress-1.txt");
    CHECK(contains(hunt_variety(kit, {}).out, R"("args": [[1, 1, 1, 1, 1, 1]])"));
    CHECK_FALSE(contains(found, "[1,1,1,1,1,1]"));

    add_variety(kit, "40", "return len(set(a))");
    const Finished shown = kit.tckit({"stress", "variety", "--seed", "1", "--show", number});
    CHECK(shown.status == 0);
    CHECK(shown.out == found.substr(found.find('\n') + 1));
    CHECK(kit.tckit({"stress", "variety", "--show", "3"}).status == 2);
    CHECK(contains(kit.tckit({"stress", "variety", "--seed", "1", "--count", "5", "--show", "6"}).err,
                   "ends after 5 inputs"));
}

TEST_CASE("a hunt whose time is up starts no further input") {
    const Kit kit;
    add_variety(kit, "40", "return len(set(a))");
    CHECK(contains(hunt_variety(kit, {"--time", "0"}).out, R"("inputs": 1,)"));
}

}  // namespace tckit::testing
