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

// The values and then any warnings, or the refusal.
std::string file_read(const std::string& text, const std::string& method) {
    std::string read;
    const std::string refused = refusal([&] {
        std::vector<std::string> warnings;
        read = values_in(read_cases("c", text, problem_with("", method).signature, &warnings));
        for (const std::string& warning : warnings) read += " | " + warning.substr(0, warning.find(';'));
    });
    return read.empty() ? refused : read;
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
    CHECK(cases_refused("b = {}, n = 1") == "c.txt:1:1: the next parameter is `n`, not `b`");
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
    cases[2].args[0].strings().assign(40, std::string("a\r\n# \xE9\u00A0\\n") + '\0');
    std::string text;
    for (const Case& one : cases) text += case_text(one, lamps.signature) + "\n";
    CHECK(values_in(read_cases("f", text, lamps.signature)) == values_in(cases));
}

TEST_CASE("a case may be written as in other tools and languages") {
    for (const std::string text :
         {"1 // one\n{2, 3}// two\nReturn: 4 // four", "n=1; a=[2,3]; Answer: 4;",
          "a = (2, 3), n = 1e0\nExpected output: 4", "1.\n1\n{2, 3}\nResult = 4", "1. 1, {2, 3} -> 4",
          "Args: 1 /* n */ {2, 3}=>4", "0: 1 {2, 3}\nExpected result:\n4\n-----"}) {
        INFO(text);
        CHECK(values_in(cases_in(text)) == "1 {2, 3} -> 4");
    }
    CHECK(file_read("x ['y','zz']\nReturns: 7\n\nc\n[]\n\nc = c, s = []", "char f(char c, String[] s)") ==
          R"('x' {"y", "zz"} -> '7'; 'c' {}; 'c' {})");
    CHECK(file_read("1.\n5\n\n2.\n6\nAnswer: 7", "int f(int n)") == "5; 6 -> 7");
    CHECK(file_read("1.\n2.\n\n3.\n4.", "int f(double x, double y)") == "1.0 2.0; 3.0 4.0");
    CHECK(file_read("result = 1\nresult = 2", "int f(int result)") == "1; 2");
    CHECK(cases_refused("a = {}, 1").starts_with("c.txt:1:9: the argument n is missing"));
    CHECK(cases_refused("1 {}\nReturns: 2 * 3") == "c.txt:2:12: the result is one int, but more follows it");
}

TEST_CASE("a statement's examples may be pasted whole") {
    const Problem lamps = read_statement("f", statement_fixture("arena.txt"));
    for (const std::string name :
         {"archive.txt", "arena.txt", "browser.txt", "gettc.md", "markdown.md", "tidy.txt"}) {
        INFO(name);
        const std::string text = statement_fixture(name);
        const std::string section = text.substr(text.rfind('\n', text.find("Examples")));
        CHECK(values_in(read_cases("f", section, lamps.signature)) == values_in(lamps.examples));
    }
    CHECK(file_read("// EXAMPLES\n//\n// 0)\n// 1\n//\n// Returns: 2\n", "int f(int n)") == "1 -> 2");
    CHECK(file_read("// Examples\n// 1\n// Returns: 2\n3\nReturns: 4", "int f(int n)") == "3 -> 4");
}

TEST_CASE("between two numbered cases, an explanation may hold anything") {
    CHECK(file_read("0)\n????\n1\nReturns: 2\nThe grid:\n0 1 1\n{1, two}\n1) \"x\"\nTotal: 2\nn = 1, k = "
                    "2\n1)\n3\nReturns: 4",
                    "int f(int n)") == "1 -> 2; 3 -> 4");
    CHECK(file_read("0)\n1\nReturns: 2\nSo:\nReturns: 9\n1)\n3\nReturns: 4", "int f(int n)")
              .starts_with("c:5:1: the argument n is missing"));
}

TEST_CASE("a line that is either a case or a remark is never settled in silence") {
    const std::string method = "int f(int n)";
    const std::string first = "0)\n1\nReturns: 2\n";
    const std::string second = "1)\n3\nReturns: 4\n";
    CHECK(file_read(first + "It becomes\n7 -> 8\n" + second, method) ==
          "1 -> 2; 3 -> 4 | c:5: this is read as part of an explanation");
    CHECK(file_read(first + "It becomes\n\n7\n" + second, method) ==
          "1 -> 2; 7; 3 -> 4 | c:6: this is run as a case");
    CHECK(file_read(first + "7\n" + second, method) == "1 -> 2; 7; 3 -> 4 | c:4: this is run as a case");
    CHECK(file_read(first + second + "Large:\n7", method) ==
          "1 -> 2; 3 -> 4; 7 | c:8: this is run as a case");
    CHECK(file_read(first + second + "So:\n7 8 9", method) ==
          "1 -> 2; 3 -> 4 | c:8: this is read as part of an explanation");
    CHECK(file_read(first + second + "So.\n2)\n7", method) == "1 -> 2; 3 -> 4; 7");
    CHECK(file_read("1\nReturns: 2\n3\nReturns: 4\n\n7", method) == "1 -> 2; 3 -> 4; 7");
}

TEST_CASE("a title or a mark is no case, and a lone value is one") {
    CHECK(file_read("1 Returns: 2\n\n3.\n\n4 Returns: 5\n6 -> 7", "int f(int n)") ==
          "1 -> 2; 3; 4 -> 5; 6 -> 7");
    CHECK(file_read("<b>Cases</b>\n{1} Returns: 2", "int f(int[] a)") == "{1} -> 2");
    CHECK(file_read("I\n'a' Returns: 2", "int f(char c)") == "'a' -> 2 | c:1: this is read as a remark");
    CHECK(file_read("I\n'a' Returns: 2", "int f(char c, char d)") == "'I' 'a' -> 2");
}

TEST_CASE("a case behind words is run, or else warned of") {
    const auto below_one = [](const std::string& text) {
        return file_read("1 {} Returns: 2\n" + text, "int f(int n, int[] a)");
    };
    CHECK(below_one("The large one: 9 {1} Returns: 3") == "1 {} -> 2; 9 {1} -> 3");
    CHECK(below_one("So.\nEdge case: n = 9\na = {1}\nReturns: 3") == "1 {} -> 2; 9 {1} -> 3");
    CHECK(below_one("Now try 9 {1} Returns: 3") == "1 {} -> 2 | c:2: this is read as a remark");
    CHECK(below_one("My own test: 9, {1} -> 3") == "1 {} -> 2 | c:2: this is read as a remark");
    CHECK(below_one("So that 9 {1} -> 3 as well.") == "1 {} -> 2");
}

TEST_CASE("a typed value is never guessed at") {
    CHECK(file_read("10² Returns: 2⁵", "int f(int n)") == "100 -> 32");
    for (const std::string result :
         {"3¼", "3 ¼", "3 1/4", "2⁵ - 1", "2^5", "3k", "3°", "3‰", "3…", "3 million", "3!!"})
        CHECK(file_read("1\nReturns: " + result, "int f(int n)").starts_with("c:2:1"));
    CHECK(file_read("1\nReturns: 5%", "double f(int n)").starts_with("c:2:11: the result: "));
    CHECK(file_read("5!\nReturns: 5", "int f(int n)").starts_with("c:1:2: n: "));
    CHECK(file_read("1\nReturns: 5?", "int f(int n)")
              .starts_with("1 -> 5 | c:2:11: this mark is taken for punctuation"));
}

TEST_CASE("messages have the types of the user's language") {
    Signature signature = problem_with("", "int f(long[] a)").signature;
    signature.spelling = {cpp_name_of, "def f(self, a)"};
    CHECK(refusal([&] { read_cases("c", "1", signature); }) ==
          "c:1:1: a: expected a vector<long long> in braces, found `1`");
    CHECK(refusal([&] { read_cases("c", "", signature); }).ends_with("the method is def f(self, a)"));
}
