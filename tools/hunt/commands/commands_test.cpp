// The hunt's commands together with the judge's.
#include <doctest/doctest.h>

#include <filesystem>

#include "languages/testing.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

const Statement twice = {
    "Doubling", "int of(int n)", {"1\nReturns: 2"}, {"n will be between 1 and 9, inclusive."}};

std::string twice_as(const std::string& expression) {
    return "struct Doubling { int of(int n) { return " + expression + "; } };\n";
}

}  // namespace

TEST_CASE("a case that breaks a constraint gets a warning, and its verdict") {
    const Kit kit;
    kit.write("srm/Doubling.txt", twice.text());
    kit.write("srm/right.cc", twice_as("2 * n"));
    CHECK(kit.tckit({"gen", "srm/right.cc"}).status == 0);
    CHECK(kit.tckit({"validate", "srm/right.cc"}).status == 0);

    const std::string warning = "large breaks \"n will be between 1 and 9, inclusive.\"";
    for (const Finished& done : {kit.tckit({"add", "srm/right.cc", "large"}, "10\nReturns: 20"),
                                 kit.tckit({"check", "srm/right.cc"})}) {
        CHECK(done.status == 0);
        CHECK(contains(done.err, warning));
    }
    const Finished validated = kit.tckit({"validate", "srm/right.cc"});
    CHECK(validated.status == 1);
    CHECK(contains(validated.out, warning));
}

TEST_CASE("a sentence that an example contradicts is not enforced, and validate says why") {
    const Kit kit;
    kit.add_problem({"Word", "int of(String s)", {"\"a1\"\nReturns: 2"}, {"s will contain only letters."}},
                    "");
    const Finished done = kit.tckit({"validate"});
    CHECK(done.status == 0);
    CHECK(contains(done.out, "not checked:\n  - s will contain only letters. (but in example 0, "));
}

TEST_CASE("check repeats the doubts of a case that stress saved, when it fails") {
    const Kit kit;
    kit.write("Doubling.sample", "-- Example 0\n1\n\n2\n");
    kit.write("srm/right.cc", twice_as("2 * n"));
    kit.write("wrong.cpp", twice_as("n + 1"));
    REQUIRE(
        kit.tckit({"stress", "wrong.cpp", "--reference", "srm/right.cc", "--loose", "--seed", "1"}).status ==
        1);
    CHECK(contains(kit.tckit({"check", "wrong.cpp"}).out, "There is no statement to say what n may be."));
    CHECK(contains(kit.tckit({"check", "."}).out, "; the case is doubtful, so it needs a filter"));
    kit.write("wrong.cpp", twice_as("2 * n"));
    CHECK_FALSE(contains(kit.tckit({"check", "wrong.cpp"}).out, "no statement"));
}

TEST_CASE("a workspace that the first release wrote is hunted in as it was") {
    const Kit kit;
    std::filesystem::copy(source_path("judge/cli/fixtures/first-release"), kit.path(),
                          std::filesystem::copy_options::recursive);
    CHECK(kit.tckit({"validate"}).status == 0);
    CHECK(kit.tckit({"stress", "Longest", "--count", "200", "--seed", "1"}).status == 1);
}

TEST_CASE("the hunt's helpers may be Python, and their skeletons run") {
    if (!has_tool("python3", "the hunt's helpers in Python")) return;
    const Kit kit;
    const Statement total = {"Total",
                             "long sum(int[] values)",
                             {"{1, 2}\nReturns: 3", "{5}\nReturns: 5"},
                             {"values will contain between 1 and 6 elements, inclusive.",
                              "Each element of values will be between 0 and 100, inclusive."}};
    kit.write("cases/Total/statement.txt", total.text());
    kit.write("solution/Total.py",
              "class Total:\n    def sum(self, values):\n"
              "        return sum(values) + (values[0] == 7 and len(values) > 2)\n");
    REQUIRE(kit.tckit({"new", "--filter", "--generator", "Total", "--lang", "python"}).status == 0);
    CHECK(kit.tckit({"gen", "Total", "--count", "3"}).status == 0);

    kit.write("cases/Total/reference.py",
              "def sum(values):\n    return values[0] + sum(values[1:]) if values else 0\n");
    kit.write("cases/Total/filter.py", "def valid(values):\n    return len(values) != 3\n");
    kit.write(
        "cases/Total/generator.py",
        "def generate(values, random, scale):\n    return ([random.choice((7, 8)) for _ in values],)\n");
    const Finished found = kit.tckit({"stress", "Total", "--count", "300", "--seed", "1"});
    INFO(found.out, found.err);
    CHECK(found.status == 1);
    CHECK(contains(found.out, "{7, 0, 0, 0}"));
}

}  // namespace tckit::testing
