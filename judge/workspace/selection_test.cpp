// Practice folders as people keep them. Nothing here is compiled.
#include "workspace/selection.h"

#include <doctest/doctest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "statement/testing.h"
#include "testing/kit.h"
#include "workspace/problem_folder.h"

namespace tckit::testing {
namespace {

const Statement triple = {"Triple", "int of(int n)", {"1\nReturns: 3"}};
const std::string triple_code = "struct Triple { int of(int n) { return 3 * n; } };\n";
const std::string triple_tests =
    "// BEGIN CUT HERE\nvoid test() { int Arg0 = 1; int Arg1 = 3; verify_case(0, Arg1, Triple().of(Arg0));\n"
    "Arg0 = 2; Arg1 = 6; verify_case(1, Arg1, Triple().of(Arg0)); }\n// END CUT HERE\n";

// "Class.method from STATEMENT: case, case", or the error, with paths from the scratch folder.
std::string opened(const Scratch& scratch, const std::string& word) try {
    const ProblemFolder folder = problem_named(scratch.path(word));
    std::vector<std::string> names;
    for (const Case& one : folder.cases) names.push_back(one.name);
    const std::string root = real_path(scratch.path());
    return folder.paths.name + "." + folder.problem.signature.method +
           (folder.statement.empty() ? "" : " from " + real_path(folder.statement).substr(root.size() + 1)) +
           ": " + joined(names, ", ") + joined(folder.problem.unread_tests, "\n");
} catch (const Error& error) {
    return error.what();
}

std::string as_saved_by_windows(const std::string& text) {
    std::string bytes = "\xFF\xFE";
    for (const char c : text) bytes += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
    return bytes;
}

}  // namespace

TEST_CASE("a statement comes from the workspace, else a comment, else beside the file, else nowhere") {
    const Scratch scratch;
    const std::string helper = "struct Sets { int find(int x) { return x; } };\n";
    scratch.write("old/try 2.cc", helper + triple_code + triple_tests);
    CHECK(opened(scratch, "old/try 2.cc") == "Triple.of: test 0, test 1");
    scratch.write("old/Triple.md", triple.text());
    scratch.write("old/Triple.TXT", "my notes");
    CHECK(opened(scratch, "old/try 2.cc") == "Triple.of from old/Triple.md: example 0, test 1");
    CHECK(contains(problem_named(scratch.path("old/try 2.cc")).problem.warnings.at(0),
                   "Triple.TXT: not read; it is no statement"));
    scratch.write("old/try 2.cc",
                  as_saved_by_windows("/*\n" + triple.text() + "*/\n" + triple_code + triple_tests));
    CHECK(opened(scratch, "old/try 2.cc") == "Triple.of from old/try 2.cc: example 0, test 1");

    scratch.write("solution/Triple.cpp", triple_code + triple_tests);
    scratch.write("cases/Triple/statement.txt", triple.text());
    CHECK(opened(scratch, "old/try 2.cc") == "Triple.of from cases/Triple/statement.txt: example 0, test 1");
    CHECK(opened(scratch, "solution/Triple.cpp") == "Triple.of from cases/Triple/statement.txt: example 0");
    CHECK(opened(scratch, "cases/Triple") == "Triple.of from cases/Triple/statement.txt: example 0");
}

TEST_CASE("Greed's and gettc's tests are found, and equal ones are one case with both names") {
    const Scratch scratch;
    scratch.write("Triple/Triple.cpp", triple_code);
    scratch.write("Triple/Triple.sample", "-- Example 0\n1\n\n3\n-- Example 1\n4\n\n12\n");
    for (const auto& [name, n] : {std::pair{"demo/0", 1}, {"sys/10", 10}, {"sys/2", 2}, {"sys/3", 4}}) {
        scratch.write(std::string("Triple/data/") + name + ".in", std::to_string(n));
        scratch.write(std::string("Triple/data/") + name + ".out", std::to_string(3 * n));
    }
    CHECK(opened(scratch, "Triple/Triple.cpp") == "Triple.of: sample 0, sample 1, sys 2, sys 10");
    scratch.write("Triple/prob/Triple.html", triple.text());
    scratch.write("Triple/solve/cpp/mine.cpp", triple_code);
    CHECK(opened(scratch, "Triple/solve/cpp/mine.cpp") ==
          "Triple.of from Triple/prob/Triple.html: example 0, sys 2, sys 3, sys 10");

    ProblemFolder folder = problem_named(scratch.path("Triple/Triple.cpp"));
    CHECK(keep_cases(folder, {"sys 3"}).size() == 1);
    CHECK(values_in({folder.cases.at(0)}) == "4 -> 12");

    scratch.write("Triple/data/sys/4.in", "5");
    CHECK(contains(opened(scratch, "Triple/Triple.cpp"), "sys/4.out is missing"));
    scratch.write("Triple/data/sys/4.out", "\nfifteen");
    CHECK(contains(opened(scratch, "Triple/Triple.cpp"), "sys/4.out:2:1: "));
}

TEST_CASE("where the class or the method could be either, the user is told how to choose") {
    const Scratch scratch;
    const Statement other = {"Other", "int to(int n)", {"5\nReturns: 5"}};
    scratch.write("two.cpp", "/*\n" + triple.text() + "*/\n" + triple_code + "/*\n" + other.text() +
                                 "*/\nstruct Other { int to(int n) { return n; } };");
    CHECK(contains(opened(scratch, "two.cpp"), "could be Triple or Other; choose one, as in "));
    CHECK(opened(scratch, "two.cpp:Other") == "Other.to from two.cpp: example 0");
    CHECK(contains(opened(scratch, "two.cpp:Third"), "declares no class Third"));

    scratch.write("Pair.cpp",
                  "struct Pair { int a(int n) { return c(n); } int b(string s) { return 1; }\n"
                  "int c(int n) { return n; } };");
    CHECK(contains(opened(scratch, "Pair.cpp"), "could be Pair.a or Pair.b"));
    CHECK(opened(scratch, "Pair.cpp:Pair.c") == "Pair.c: ");
    scratch.write("Pair.sample", "-- Example 0\nword\n\n1\n");
    CHECK(opened(scratch, "Pair.cpp") == "Pair.b: sample 0");
}

TEST_CASE("a path means that file, even among a problem's cases") {
    const Kit kit;
    kit.add_problem(triple, triple_code);
    for (const char* name :
         {"cases/Triple/brute.cc", "cases/Triple/brute.c", "Triple.cpp.old", "Triple.cases/x.cpp"})
        CHECK(only_problem_named(kit.write(name, triple_code), Cases::All).paths.solution == kit.path(name));
    CHECK_THROWS_WITH_AS(problem_named(kit.write("cases/Triple/brute.rs", "fn main() {}")),
                         doctest::Contains("brute.rs is not a solution"), Error);
}

TEST_CASE("a problem's own code under a near name is used, or a warning gives the right name") {
    for (const char* name :
         {"Checker.cpp", "checker.CPP", "checker.cc", "check.cpp", "cheker.cpp", "checker.js"}) {
        const Kit kit;
        kit.add_problem(triple, triple_code);
        kit.write(std::string("cases/Triple/") + name, "");
        const ProblemFolder folder = problem_in(Workspace(kit.path()), "Triple");
        const bool is_used = folder.checker.exists;
        CHECK(is_used == (name[0] == 'C' || contains(name, "checker.C") || contains(name, "checker.c")));
        CHECK(joined(folder.problem.warnings, "\n") ==
              (is_used ? ""
                       : folder.paths.in_folder(name) + ": not used; a checker must be named checker.cpp"));
        kit.write("cases/Triple/reference.cpp", "");
        kit.write("cases/Triple/reference.cxx", "");
        CHECK(contains(problem_in(Workspace(kit.path()), "Triple").problem.warnings.back(),
                       "reference.cxx: not used; the reference is "));
    }
}

TEST_CASE("a search finds each solution once, and says why it passed over the rest") {
    const Scratch scratch;
    scratch.write("a/b/Triple.cpp", triple_code);
    scratch.write("a/b/Triple.html", triple.text());
    scratch.write("a/b/Triple.cases/reference.cpp", triple_code);
    scratch.write("a/b/stub.cpp", "struct Triple { int of(int n) { } };");
    scratch.write("a/tested.cxx", triple_code + triple_tests);
    for (const char* name : {".git/Triple.cpp", "build/Triple.cpp"})
        scratch.write(name, triple_code + triple_tests);
    scratch.write("binary.cpp", std::string("\x7F"
                                            "ELF\0\0\0\1\0",
                                            9));
    scratch.write("library.cpp",
                  "struct A { int f(int n) { return n; } }; struct B { int g(int n) { return n; } };");
    scratch.write("notes.txt", "");
    scratch.write("program.cpp", "int main() {}");
    REQUIRE(symlink("..", scratch.path("a/loop").c_str()) == 0);
    REQUIRE(symlink("self.cpp", scratch.path("self.cpp").c_str()) == 0);
    REQUIRE(symlink("a/tested.cxx", scratch.path("twin.cpp").c_str()) == 0);
    REQUIRE(mkfifo(scratch.path("pipe.cpp").c_str(), 0600) == 0);

    const Selection selection = selection_named({scratch.path(), scratch.path("a/tested.cxx")});
    REQUIRE(selection.problems.size() == 2);
    CHECK(selection.problems[0].paths.solution == scratch.path("a/b/Triple.cpp"));
    std::vector<std::string> reasons;
    for (const PassedOver& file : selection.passed_over) reasons.push_back(file.path + ": " + file.reason);
    REQUIRE(reasons.size() == 9);
    CHECK(selection.passed_over[0].kind == PassedOver::NotStarted);
    for (const char* reason :
         {"loop/: it is a link", "build/: it looks like build output", "pipe.cpp: it is not a regular",
          "self.cpp: it is a link to no file", "twin.cpp: it is a link to",
          "library.cpp: it has no statement and no tests", "program.cpp: it declares no class"})
        CHECK_MESSAGE(contains(joined(reasons, "\n"), reason), reason);
}

}  // namespace tckit::testing
