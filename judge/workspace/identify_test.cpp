// Which class of a file is judged. Nothing here is compiled.
#include "workspace/identify.h"

#include <doctest/doctest.h>

#include "base/strings.h"
#include "testing/kit.h"
#include "workspace/selection.h"

namespace tckit::testing {
namespace {

const Statement matrix_page = {"Matrix", "int size(int n)", {"1\nReturns: 1"}};
const Statement stairs_page = {"Stairs", "int count(int n)", {"2\nReturns: 2"}};
const std::string matrix_code = "struct Matrix { int size(int n) { return n; } };\n";
const std::string stairs_code = "struct Stairs { int count(int n) { return n + 1; } };\n";
const std::string stairs_tests = "// BEGIN CUT HERE\nverify_case(0, 2, Stairs().count(2));\n";

ProblemFolder identified(const std::string& file, const std::string& choice = "") {
    Files files;
    return identify(files, {file, choice}).folder;
}

}  // namespace

TEST_CASE("the name given, the file's name and its own tests outrank a helper's statement") {
    for (const char* page : {"Matrix.txt", "cases/Matrix/statement.txt"}) {
        CAPTURE(page);
        const Kit kit;
        kit.write("solution/.keep", "");
        kit.write(page, matrix_page.text());
        for (const auto& [file, rest] : {std::pair{"Stairs.cpp", stairs_tests},
                                         {"Stairs.cc", ""},
                                         {"250.cpp", stairs_tests},
                                         {"Matrix_v2.cpp", stairs_tests}}) {
            const ProblemFolder found = identified(kit.write(file, matrix_code + stairs_code + rest));
            CHECK(found.paths.name == "Stairs");
            CHECK(found.guess.empty());
        }
        CHECK(identified(kit.path("Stairs.cpp"), "Matrix").paths.name == "Matrix");
        const std::string python =
            "class Matrix:\n    def size(self, n): return n\nclass Stairs:\n    def count(self, n): return "
            "n\n";
        CHECK(contains(identified(kit.write("Stairs.py", python)).error, "no method of Stairs"));
    }
}

TEST_CASE("a file that is named after its helper is for the class that has the statement") {
    const Kit kit;
    kit.write("Stairs.txt", stairs_page.text());
    const std::string user = "struct Stairs { int count(int n) { return Matrix().size(n); } };\n";
    CHECK(identified(kit.write("Matrix.cpp", matrix_code + user)).paths.name == "Stairs");
    const std::string stated = "/*\n" + stairs_page.text() + "*/\n" + stairs_code + matrix_code;
    CHECK(identified(kit.write("old/Matrix.cpp", stated)).paths.name == "Stairs");
}

TEST_CASE("a choice that rests on a statement nearby, or on who calls whom, is said to be a guess") {
    const Kit kit;
    kit.write("Matrix.txt", matrix_page.text());
    CHECK(identified(kit.write("250.cpp", matrix_code + stairs_code)).guess == "Matrix");
    CHECK(identified(kit.write("500.cpp", matrix_code)).guess.empty());
    CHECK(identified(kit.write("Two.cpp",
                               "struct Two { int a(int n) { return b(n); } int b(int n) { return n; } };"))
              .guess == "Two.a");
}

TEST_CASE("new files a solution under its own class, whatever statement lies beside it") {
    const Kit kit;
    kit.write("old/Matrix.txt", matrix_page.text());
    REQUIRE(
        kit.tckit({"new", kit.write("old/Stairs.cpp", matrix_code + stairs_code + stairs_tests)}).status ==
        0);
    CHECK(visible_names(kit.path("solution")) == std::vector<std::string>{"Stairs.cpp"});
}

TEST_CASE("a class's name means the solution that was worked on, and the report names it") {
    const Kit kit;
    REQUIRE(kit.tckit({"new"}, stairs_page.text()).status == 0);
    REQUIRE(kit.tckit({"new", "--lang", "python"}, stairs_page.text()).status == 0);
    kit.write("solution/Stairs.py", "class Stairs:\n    def count(self, n):\n        return n\n");
    const Finished done = kit.tckit({"check", "Stairs"});
    CHECK(done.status == 0);
    CHECK(done.out.starts_with("Stairs in solution/Stairs.py\n"));
    kit.write("solution/Stairs.cpp", stairs_code);
    CHECK(problem_in(Workspace(kit.path()), "Stairs").paths.solution == kit.path("solution/Stairs.cpp"));
}

TEST_CASE("a source in another language is refused with the languages that there are") {
    const Kit kit;
    kit.write("Stairs.txt", stairs_page.text());
    for (const char* name : {"Stairs.cs", "Stairs.kt", "Stairs.JS"}) {
        const Finished done = kit.tckit(
            {"check", kit.write(name, "public class Stairs { public int count(int n) { return n; } }")});
        CHECK(done.status == 2);
        CHECK(contains(done.err, "the kit has C++, Python, Java"));
    }
}

}  // namespace tckit::testing
