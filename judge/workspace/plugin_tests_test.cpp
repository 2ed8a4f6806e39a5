#include <doctest/doctest.h>

#include "statement/testing.h"
#include "workspace/identify.h"

namespace tckit::testing {
namespace {

std::string plugin_values(const std::string& path, Problem& problem) {
    std::vector<Case> cases;
    Files files;
    for (const FiledCase& one : read_plugin_tests(files, path, problem)) cases.push_back(one);
    return values_in(cases);
}

Problem counting(const std::string& examples = "") {
    return problem_with(examples, "int f(String[] rows)");
}

}  // namespace

TEST_CASE("a backslash is read as its tool means it, unless the examples show otherwise") {
    const Scratch scratch;
    for (const char* group : {"demo", "sys"}) {
        scratch.write(std::string("data/") + group + "/0.in", R"(["/\\"])");
        scratch.write(std::string("data/") + group + "/0.out", "1");
    }
    const std::string samples = scratch.write("A.sample", "-- Example 0\n1\n/\\\\\n\n1\n");
    const std::string two = R"({"/\\"} -> 1)";
    const std::string three = R"({"/\\\\"} -> 1)";
    Problem problem = counting();
    CHECK(plugin_values(scratch.path("data"), problem) == two + "; " + three);
    CHECK(plugin_values(samples, problem) == two);
    for (const std::string& stated : {two, three}) {
        problem = counting("Examples\n0)\n" + stated.substr(0, stated.find(' ')) + "\nReturns: 1\n");
        CHECK(plugin_values(scratch.path("data"), problem) == stated + "; " + stated);
        CHECK(plugin_values(samples, problem) == stated);
    }
    problem = counting();
    scratch.write("A.sample", "-- Example 0\n1\n/\\\\\n\n1\n\n-- Example 1\n1\n\\.\n\n2\n");
    CHECK(plugin_values(samples, problem) == three + R"(; {"\\."} -> 2)");
}

TEST_CASE("a pair that cannot be read is reported, and the others are read") {
    const Scratch scratch;
    const std::string damaged = scratch.write("demo/0.in", R"(["a" "b"])");
    const std::string lone = scratch.write("demo/1.in", "[]");
    scratch.write("demo/2.in", R"(["c"])");
    for (const char* name : {"demo/0.out", "demo/2.out"}) scratch.write(name, "1");
    Problem problem = counting();
    CHECK(plugin_values(scratch.path("demo"), problem) == R"({"c"} -> 1)");
    REQUIRE(problem.unread_tests.size() == 2);
    CHECK(problem.unread_tests[0].starts_with(lone + ":1: this test is half of a pair"));
    CHECK(problem.unread_tests[1].starts_with(damaged + ":1:"));
}

TEST_CASE("JUnit's file beside a source is read, and its messages use Java's types") {
    const Scratch scratch;
    const std::string tests = scratch.write("ATest.java", R"(class ATest { void t() {
        assertEquals(1, new A().f(new String[]{"a" + "b"}));
        assertEquals(2, new A().f(many())); } })");
    CHECK(plugin_tests_near(scratch.path("first_try.java"), "A") == std::vector{tests});
    Problem problem = counting();
    CHECK(plugin_values(tests, problem) == R"({"ab"} -> 1)");
    CHECK(contains(problem.unread_tests.at(0),
                   "ATest.java:3: cannot read this test: `rows` must be a plain literal of type String[]"));
}

}  // namespace tckit::testing
