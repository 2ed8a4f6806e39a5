#include "statement/case_file.h"

#include <doctest/doctest.h>

#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

std::vector<Case> cases_in(std::string_view text) {
    return read_cases("cases/A/c.txt", text, problem_with("", "int f(int n, int[] a)").signature);
}

std::string cases_refused(std::string_view text) {
    return refusal([&] { cases_in(text); }).substr(std::string_view("cases/A/").size());
}

std::string case_names(std::string_view text) {
    std::string names;
    for (const Case& one : cases_in(text)) names += one.name + ";";
    return names;
}

}  // namespace

TEST_CASE("a case may be written in many ways") {
    for (const std::string text :
         {"1\n{2, 3}\nReturns: 4\n", "1, [2, 3,] EXPECTED: 4", "n = 1\na={2, # two\n3}\nreturns:\n4 # four",
          "My small test\n\n0)\n1 {2,3}\nReturns: 4\n4 is the sum of one and three.",
          "1，｛2，3｝\nReturns：4", "\uFEFF1\u00A0{2, 3}\r\nReturns: 4\r\n",
          "1\xA0{2, 3}\rReturns: 4\r# caf\xE9"}) {
        INFO(text);
        CHECK(values_in(cases_in(text)) == "1 {2, 3} -> 4");
    }
}

TEST_CASE("a result is optional") {
    CHECK(values_in(cases_in("1 {}\n2 {}\n\n3\n{}\nReturns: 0\n4\n{}")) == "1 {}; 2 {}; 3 {} -> 0; 4 {}");
}

TEST_CASE("a case keeps its line and its remark") {
    const std::vector<Case> cases = cases_in("# Title\n1 {}\nReturns: 0\nNothing to add.\n\n2 {}");
    CHECK(cases.at(0).remark == "Nothing to add.");
    CHECK(cases.at(0).line == 2);
    CHECK(cases.at(1).line == 6);
}

TEST_CASE("a pasted explanation may wrap, list and show pictures") {
    CHECK(values_in(
              cases_in("1 {}\nReturns: 0\nThe two sums are\n(18, 20).\n• {1, 2}\n[picture] [picture]\n")) ==
          "1 {} -> 0");
}

TEST_CASE("cases are named after their file") {
    CHECK(case_names("1 {}") == "c;");
    CHECK(case_names("1 {}\n2 {}") == "c 0;c 1;");
    CHECK(case_names("41) 1 {}\n7) 2 {}\n41) 3 {}") == "c 41;c 7;c 41.2;");
}

TEST_CASE("a mistake in a case file has a line, a column and a caret") {
    CHECK_THROWS_WITH_AS(cases_in("1\n{2, x}"),
                         "cases/A/c.txt:2:5: a: expected an int, found `x`\n    {2, x}\n        ^", Error);
    CHECK(cases_refused("1\nReturns: 2")
              .starts_with("c.txt:2:1: the argument a is missing: the method is int f("));
    CHECK(cases_refused("1 {} 2\nReturns: 2").starts_with("c.txt:1:6: one argument too many"));
    CHECK(cases_refused("2147483648 {}") == "c.txt:1:1: n: `2147483648` does not fit an int");
    CHECK(cases_refused("1 {}\nRetruns: 2") == "c.txt:2:1: expected `Returns:`, found `Retruns:`");
    CHECK(cases_refused("a = {}, n = 1") == "c.txt:1:1: the next parameter is `n`, not `a`");
    CHECK(cases_refused("0) 1 {}\n1) 2 x") == "c.txt:2:6: a: expected an int[] in braces, found `x`");
    CHECK(cases_refused("").starts_with("c.txt:1:1: no case in this file"));
    CHECK(cases_refused("# only a comment").starts_with("c.txt:1:1: no case in this file"));
}

TEST_CASE("a broken case does not pass for a remark") {
    for (const std::string broken :
         {"2", "{3}", "2 {3", "2 {one, two, three}", "2 {} Retruns: 3", "Returns: 3", "m = 2, b = {}",
          "1)\nwhat", "two\n{}", "1) two and none\n2) 3 {}"}) {
        INFO(broken);
        CHECK(cases_refused("0) 1 {}\nReturns: 1\nA remark.\n" + broken).starts_with("c.txt:"));
    }
}

TEST_CASE("written cases read back") {
    const Problem lamps = read_statement("f", statement_fixture("arena.txt"));
    std::vector<Case> cases = lamps.examples;
    cases[1].expected.reset();
    cases[2].args[0].strings().assign(40, "a\n# b");
    std::string text;
    for (const Case& one : cases) text += case_text(one, lamps.signature) + "\n";
    CHECK(values_in(read_cases("f", text, lamps.signature)) == values_in(cases));
}
