// What a practice repository is told about itself.
#include <doctest/doctest.h>

#include "base/strings.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

const Statement squaring = {"Square", "int of(int n)", {"2\nReturns: 4", "3\nReturns: 9", "4\nReturns: 16"}};

std::string squaring_as(const std::string& body) {
    return "class Square:\n    def of(self, n):\n        " + body + "\n";
}

}  // namespace

TEST_CASE("a stub that fails is not started in a folder, and wrong when it is named") {
    const Kit kit;
    kit.write("Square.txt", squaring.text());
    kit.write("done.py", squaring_as("return n * n"));
    kit.write("empty.py", squaring_as("pass"));
    kit.write("zero.py", squaring_as("return 0"));
    kit.write("notes.pdf", "");
    kit.write("Square.cs", "");
    const Finished done = kit.tckit({"check", "."});
    CHECK(done.status == 0);
    CHECK(contains(done.out, "zero.py  not started\n"));
    CHECK(done.out.ends_with("1 problem: 1 AC\n2 not started, 1 other file passed over; --all says why\n"));
    const std::string json = kit.tckit({"check", ".", "--json"}).out;
    CHECK(contains(json, R"({"file": "zero.py", "reason": "not started"})"));
    CHECK(contains(json, R"({"file": "empty.py", "reason": "not started"})"));
    CHECK_FALSE(contains(json, "notes.pdf"));
    CHECK(kit.tckit({"check", "zero.py"}).status == 1);
}

TEST_CASE("a folder of nothing but stubs is no pass, and a constant is no stub") {
    const Kit kit;
    kit.write("Square.txt", squaring.text());
    kit.write("Square.cpp", "struct Square {\n    int of(int n) {}\n};\n");
    const Finished done = kit.tckit({"check", ".", "--json"});
    CHECK(done.status == 2);
    CHECK(contains(done.out, R"({"file": "Square.cpp", "reason": "not started"})"));
    kit.write("zero.py", squaring_as("return 0"));
    const Finished stubs = kit.tckit({"check", "."});
    CHECK(stubs.status == 2);
    CHECK(contains(stubs.out, "Nothing was judged.\n2 not started"));
    kit.write("one.py", squaring_as("return 1"));
    CHECK(kit.tckit({"check", "."}).status == 1);
}

TEST_CASE("a crash whose only place is in its hint is shown once") {
    const Kit kit;
    kit.write("Square.txt", squaring.text());
    kit.write("Square.cpp", "struct Square {\n    int of(int n) { if (n > 0) __builtin_trap(); }\n};\n");
    CHECK(contains(kit.tckit({"check", "Square.cpp"}).out, "The same fault ends 2 more cases."));
}

TEST_CASE("a failing line has a place, and says when another answer may be right") {
    const Kit kit;
    Statement open = squaring;
    open.prose = "If there are several answers, you may return any of them.";
    kit.write("Square.txt", open.text());
    kit.write("crash.py", squaring_as("return n // 0"));
    kit.write("wrong.py", squaring_as("return n + n"));
    const std::string report = kit.tckit({"check", "."}).out;
    CHECK(contains(report, "(3 RE); crash.py:3: example 0: "));
    CHECK(contains(
        report,
        "; Square.txt:16: example 1: 6, expected 9; several answers are right, so it needs a checker\n"));
    const std::string alone = kit.tckit({"check", "crash.py"}).out;
    CHECK(contains(alone, "The same fault ends 2 more cases."));
    CHECK_FALSE(contains(alone, "crash.py:3: example 1"));
}

TEST_CASE("a test that cannot be read stops no other, and spoils a clean pass") {
    const Kit kit;
    kit.write("Square.cpp",
              "struct Square { int of(int n) { return n * n; } };\n// BEGIN CUT HERE\n"
              "verify_case(0, 4, Square().of(2));\nverify_case(1, 9, Square().of(rand()));\n");
    const Finished done = kit.tckit({"check", "Square.cpp"});
    CHECK(done.status == 2);
    CHECK(contains(done.err, "Square.cpp:4:"));
    CHECK(done.out.ends_with("1 of 1 passed, but 1 test could not be read\n"));
    CHECK(contains(kit.tckit({"check", ".", "--json"}).out, R"("unread_tests": ["Square.cpp:4:)"));
    CHECK(verdicts_on_screen(kit.tckit({"check", "Square.cpp", "--case", "0"}).out) == "AC");
    CHECK(contains(kit.tckit({"check", "Square.cpp", "--case", "corner"}).err, "the cases are: test 0"));
}

TEST_CASE("--fail-fast stops at the first failure, and is named when cases keep timing out") {
    const Kit kit;
    Statement longer = squaring;
    for (const char* example : {"5\nReturns: 25", "6\nReturns: 36"}) longer.examples.emplace_back(example);
    kit.write("Square.txt", longer.text());
    kit.write("Square.py", squaring_as("return n + n"));
    const Finished done = kit.tckit({"check", "Square.py", "--fail-fast"});
    CHECK(verdicts_on_screen(done.out) == "AC WA");
    CHECK(contains(done.out, "3 not run"));
    kit.write("Square.py", squaring_as("while n: pass"));
    CHECK(contains(kit.tckit({"check", "Square.py", "--time-limit", "0.05", "-j", "1"}).err, "--fail-fast"));
}

TEST_CASE("two problems with one class and signature are not merged") {
    const Kit kit;
    kit.write("old/1.txt", squaring.text());
    kit.write("old/2.txt",
              Statement{"Square", "int of(int n)", {"9\nReturns: 3"}, {}, "Return the root."}.text());
    const Finished done = kit.tckit({"new", "old"});
    CHECK(done.status == 2);
    CHECK(contains(done.err, "old/2.txt is left out: the workspace's Square is another problem"));
    CHECK_FALSE(kit.has("cases/Square/system.txt"));
}

TEST_CASE("an import says that a solution needs a module, and counts its files when they are many") {
    const Kit kit;
    kit.write("old/Square.txt", squaring.text());
    kit.write("old/lib.py", "def square(n):\n    return n * n\n");
    kit.write("old/Square.py", "import lib\n" + squaring_as("return lib.square(n)"));
    for (int i = 0; i < 12; ++i)
        kit.write("old/" + std::to_string(i) + ".txt",
                  Statement{"P" + std::to_string(i), "int of(int n)", {"1\nReturns: 1"}}.text());
    const Finished done = kit.tckit({"new", "old"});
    CHECK(contains(done.err, "solution/Square.py will not run until old/lib.py"));
    CHECK(done.out.starts_with(
        "13 problems taken in: 26 files written, 0 kept, 1 left out; --all lists them."));
    CHECK(contains(kit.tckit({"new", "old", "--all"}).out, "kept  solution/P3.cpp\n"));
}

TEST_CASE("new quotes a sentence that it does not understand") {
    const Kit kit;
    Statement odd = squaring;
    odd.constraints = {"n will be a lucky day for the author."};
    CHECK(contains(kit.tckit({"new"}, odd.text()).out, "  - n will be a lucky day for the author.\n"));
}

TEST_CASE("a stub that is named is judged, even if a search finds it first") {
    const Kit kit;
    kit.write("Twice.txt", Statement{"Twice", "int of(int n)", {"1\nReturns: 2"}}.text());
    kit.write("Twice.py", "class Twice:\n    def of(self, n):\n        return 0\n");
    CHECK(kit.tckit({"check", "."}).status == 2);
    CHECK(kit.tckit({"check", ".", "Twice.py"}).status == 1);
}

TEST_CASE("a statement that cannot be read fails its own problem, and no other") {
    const Kit kit;
    const std::string method = ":\n    def of(self, n):\n        return 2 * n\n";
    kit.write("cases/Twice/statement.txt", Statement{"Twice", "int of(int n)", {"1\nReturns: 2"}}.text());
    kit.write("solution/Twice.py", "class Twice" + method);
    kit.write("cases/Lost/statement.txt/inside", "");
    kit.write("solution/Lost.py", "class Lost" + method);
    for (const Finished& done : {kit.tckit({"check"}), kit.tckit({"check", "solution"})}) {
        CHECK(done.status == 2);
        CHECK(contains(done.out, "2 problems: 1 AC, 1 not judged"));
    }
}

}  // namespace tckit::testing
