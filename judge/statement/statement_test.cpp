#include "statement/statement.h"

#include <doctest/doctest.h>

#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

// Every fixture is the same problem.
void check_is_lamps(const std::string& bytes) {
    const Problem problem = read_statement("f", bytes);
    CHECK(problem.signature.class_name == "Lamps");
    CHECK(cpp_declaration(problem.signature) ==
          "double cost(vector<string> signs, long long budget, char mark)");
    CHECK((problem.limits == StatedLimits{3, 64, std::nullopt}));
    CHECK((problem.tolerance == 1e-6));
    CHECK(problem.description.starts_with("A lamplighter walks"));
    REQUIRE(problem.constraints.size() == 2);
    CHECK(problem.constraints[0] == "signs will contain between 0 and 50 elements, inclusive.");
    CHECK(problem.constraints[1].ends_with(" -9,007,199,254,740,993 and 9,007,199,254,740,993, inclusive."));
    REQUIRE(values_in(problem.examples) == R"({"a*b*c", "<x>  & y"} 9007199254740993 '*' -> 2.5; )"
                                           R"({} -1 '\\' -> 0.0; {"", "say \"hi\", ok"} 0 'x' -> 1.0E-7)");
    CHECK(problem.examples[0].remark == "Two lamps carry the mark.");
    CHECK(problem.examples[2].remark.empty());
    CHECK(problem.warnings.empty());
}

std::string with_each(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t i = text.find(from); i != std::string::npos; i = text.find(from, i + to.size()))
        text.replace(i, from.size(), to);
    return text;
}

std::string declaring(const std::string& rows) {
    return refusal([&] { read_statement("f", "Class: A\n" + rows); });
}

}  // namespace

TEST_CASE("every layout gives the same problem") {
    for (const std::string name : layout_fixtures) {
        INFO(name);
        check_is_lamps(statement_fixture(name));
        check_is_lamps("\uFEFF" + with_each(statement_fixture(name), "\n", "\r\n"));
    }
}

TEST_CASE("no-break spaces may have been saved in any encoding") {
    for (const std::string space : {"?", "\xA0", "\xA1\xA1", "\x81\x40", "\x81\x30\x84\x32"}) {
        INFO(space);
        check_is_lamps(with_each(statement_fixture("arena.txt"), "\u00A0", space));
    }
}

TEST_CASE("a statement may be in any comment, between code") {
    struct Comment {
        std::string opener, margin, closer;
    };
    const Comment comments[] = {{"/*", "", "*/"},   {"/**", " * ", " */"}, {"", "// ", ""},
                                {"", "\t//\t", ""}, {"", "# ", ""},        {"#if 0", "", "#endif"},
                                {"'''", "", "'''"}, {"", "' ", ""}};
    for (const std::string name : {"arena.txt", "archive.txt", "browser.txt", "tables.html"}) {
        for (const auto& [opener, margin, closer] : comments) {
            std::string source = "#include <map>\n" + opener;
            source += with_each("\n" + statement_fixture(name), "\n", "\n" + margin);
            source.append("\n").append(closer).append("\nconst char* rows[] =\n{\"a\"}\n;\n");
            INFO(source);
            check_is_lamps(source);
            CHECK(stated_in(source).title == "Lamps");
        }
    }
}

TEST_CASE("a comment may open with the definition") {
    CHECK(problem_with("*/", "int f(int n)", "/* Definition").description.empty());
}

TEST_CASE("the prose of a page may look like Markdown") {
    check_is_lamps(with_each(statement_fixture("greed.html"), "each lamp.", "each lamp.\n# Example\n"));
}

TEST_CASE("what is no statement is refused") {
    CHECK(refusal([] { read_statement("f", " \n"); }) == "f: the file is empty");
    for (const std::string& text : {std::string("<html><h1>Not found</h1>"), std::string(200'000, '{')})
        CHECK(refusal([&] { read_statement("f", text); }).starts_with("f: not a TopCoder statement"));
}

TEST_CASE("asking for a statement's class never fails") {
    CHECK(stated_in("// Class: A\n// Method signature: bool f(").title == "A");
    CHECK(stated_in("class A {\n// the method signature is below\nint f(int n);\n};").title.empty());
    CHECK(stated_in(std::string(9, '\0')).title.empty());
    CHECK(stated_in("").title.empty());
}

TEST_CASE("a bad definition is refused with its place") {
    CHECK(declaring("Method signature: bool f(int a)").starts_with("f:2:19: unsupported type `bool`"));
    CHECK(declaring("Method signature: int f(int[][] a)").starts_with("f:2:25: unsupported type `int[][]`"));
    CHECK(declaring("Method signature: int f()") == "f:2:25: a method takes 1 to 10 parameters, not 0");
    CHECK(declaring("Method signature: int f(int a, int a)") == "f:2:36: two parameters are named `a`");
    CHECK(declaring("Method signature: def f(self, a):") == "f:2:31: no type is given for `a`");
    CHECK(declaring("Method: g\nMethod signature: int f(int a)") ==
          "f:2:9: the signature calls the method `f`");
    CHECK(declaring("Returns: long\nMethod signature: int f(int a)") ==
          "f:3:19: the signature has `int` where the row above has `long`");
    CHECK(declaring("Method signature: int f(int a)\nTime limit (s): 0") ==
          "f:3:17: this cannot be a time limit");
}

TEST_CASE("names are safe for paths and code") {
    CHECK(declaring("Class: ../x\nMethod signature: int f(int a)") ==
          "f:2:8: the class name `../x` is not an identifier");
    CHECK(declaring("Method signature: int delete(int a)") ==
          "f:2:23: the method name `delete` is a C++ keyword");
}

TEST_CASE("a Visual Basic signature may be wrapped anywhere") {
    const Problem problem =
        read_statement("f", "Class:A\nMethod signature:f(a \nAs Long(), b As\nString) As Integer");
    CHECK(cpp_declaration(problem.signature) == "int f(vector<long long> a, string b)");
}

TEST_CASE("a definition in the prose gives way to the real one") {
    const Problem problem = problem_with("Examples\n0)\n1\nReturns: 2\n", "int f(int n)",
                                         "Class: A\nMethod signature: long f(long n)\nIt doubles n.");
    CHECK(cpp_declaration(problem.signature) == "int f(int n)");
}

TEST_CASE("a second statement and a lack of examples are warned of") {
    const Problem first =
        read_statement("f", statement_fixture("arena.txt") + statement_fixture("browser.txt"));
    CHECK(first.examples.size() == 3);
    REQUIRE(first.warnings.size() == 1);
    CHECK(first.warnings[0].ends_with("a second definition starts here; only the first is read"));
    CHECK(problem_with("").warnings.at(0) == "f: the statement has no examples");
}

TEST_CASE("the Limits block overrides the prose, but for its placeholder") {
    const std::string prose = "The time limit is 4 seconds.";
    CHECK((problem_with("Limits\nTime limit (s): 1.5\nStack limit (MB): 8", "int f(int n)", prose).limits ==
           StatedLimits{1.5, std::nullopt, 8}));
    CHECK_FALSE(problem_with("Limits\nTime limit (s): 840.000").limits.time_s.has_value());
}

TEST_CASE("a line wrapped before a minus sign starts no constraint") {
    const Problem problem = problem_with(
        "CONSTRAINTS\n-n will be a whole number, and will lie in the range from \n-(2^31) to 0.\n-n is odd.");
    REQUIRE(problem.constraints.size() == 2);
    CHECK(problem.constraints[0].ends_with("from -(2^31) to 0."));
}
