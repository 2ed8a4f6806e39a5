#include "statement/statement.h"

#include <doctest/doctest.h>

#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

void check_reads_back(const Problem& problem) {
    const std::string tidy = tidy_statement(problem);
    INFO(tidy);
    const Problem again = read_statement("tidy", tidy);
    CHECK((again.signature == problem.signature));
    CHECK((again.limits == problem.limits));
    CHECK((again.tolerance == problem.tolerance));
    CHECK(again.several_answers == problem.several_answers);
    CHECK((again.constraints == problem.constraints));
    CHECK(values_in(again.examples) == values_in(problem.examples));
}

}  // namespace

TEST_CASE("a tidy statement is laid out for a terminal") {
    CHECK(tidy_statement(read_statement("f", statement_fixture("tables.html"))) ==
          statement_fixture("tidy.txt"));
}

TEST_CASE("a tidy statement reads back, from every layout") {
    for (const char* name : layout_fixtures) check_reads_back(read_statement("f", statement_fixture(name)));
}

TEST_CASE("prose that looks like a statement's parts is fenced off") {
    Problem problem = read_statement("f", statement_fixture("arena.txt"));
    problem.examples.back().remark = "3)\n{}\n1\n'x'\nReturns: 2.0";
    CHECK(contains(tidy_statement(problem), "    | Returns: 2.0\n"));
    check_reads_back(problem);
}

TEST_CASE("odd prose, bullets and strings read back") {
    check_reads_back(problem_with("Constraints\n- n is \x01 or more.\nExamples"));
    check_reads_back(problem_with("Constraints\n- n is odd.\n- © is a sign.\nExamples"));
    check_reads_back(problem_with("", "int f(int n)", "\x04return any"));
    check_reads_back(problem_with("Examples\n0)\n1\nReturns: 1\nSee what it Returns: here.", "int f(int n)"));
    check_reads_back(problem_with("Notes\n- Constraints\n- Examples\nConstraints\nExamples"));
    check_reads_back(problem_with("Notes\n- It Returns: nothing.\nExamples"));
    check_reads_back(problem_with("Examples\n0)\n\"Class:A \nB Method signature:int g(int m)\"\nReturns: 1",
                                  "int f(String s)"));
}
