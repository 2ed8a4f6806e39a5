#include "workspace/problem_folder.h"

#include <doctest/doctest.h>

#include "base/error.h"
#include "testing/kit.h"
#include "workspace/selection.h"

namespace tckit::testing {
namespace {

const Statement twofold = {"Twice", "int of(int n)", {"1\nReturns: 2", "2\nReturns: 4"}};

std::string case_names(const ProblemFolder& folder) {
    std::vector<std::string> names;
    for (const Case& one : folder.cases) names.push_back(one.name);
    return joined(names, ", ");
}

}  // namespace

TEST_CASE("a folder gives its examples, then its files by name, and warns of what it does not read") {
    const Kit kit;
    kit.write("cases/Twice/statement.md", twofold.text());
    for (const char* name : {"b.TXT", "a.txt", ".a.txt.swp", "._a.txt", "a.txt~", "checker.cpp", "c.in"})
        kit.write(std::string("cases/Twice/") + name, "5");
    kit.write("cases/Twice/system.txt", "7)\n1\n8)\n2\n");
    ProblemFolder folder = readable(problem_in(Workspace(kit.path()), "Twice"));
    CHECK(case_names(folder) == "example 0, example 1, a, b, system 7, system 8");
    REQUIRE(folder.problem.warnings.size() == 1);
    CHECK(contains(folder.problem.warnings[0], "c.in: not read"));

    CHECK(keep_cases(folder, {"1", "system", "a.txt", "none"}) ==
          std::vector<std::string>{"1", "a.txt", "system"});
    CHECK(case_names(folder) == "example 1, a, system 7, system 8");
}

TEST_CASE("a statement that is missing, or is about another class, is an error") {
    const Kit kit;
    const Workspace workspace(kit.path());
    CHECK(contains(problem_in(workspace, "Thrice").error, "Thrice/statement.txt is missing"));
    kit.write("cases/Thrice/statement.txt", twofold.text());
    CHECK(contains(problem_in(workspace, "Thrice").error, "about class Twice"));
}

}  // namespace tckit::testing
