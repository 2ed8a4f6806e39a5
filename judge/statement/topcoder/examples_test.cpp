#include <doctest/doctest.h>

#include "statement/statement.h"
#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

// The values and then any warnings, or the refusal. The text starts on line 5.
std::string examples_read(const std::string& text, const std::string& method = "int f(int n)") {
    std::string read;
    const std::string refused = refusal([&] {
        const Problem problem = problem_with("Examples\n" + text, method);
        read = values_in(problem.examples);
        for (const std::string& test : problem.unread_tests) read += " ! " + test;
        for (const std::string& warning : problem.warnings) read += " | " + warning;
    });
    return read.empty() ? refused : read;
}

}  // namespace

TEST_CASE("an explanation is not taken for an example") {
    CHECK(examples_read("0)\n1\nReturns: 2\n7 cows are left.\n3) Then it Returns: 9 to us.\n1) Again.\n"
                        "1)\n3\nReturns: 4") == "1 -> 2; 3 -> 4");
    CHECK(examples_read("0)\n1\nReturns: 2\n3)\n8\nReturns: 9\n1)\n3\nReturns: 4") ==
          "1 -> 2; 3 -> 4 | f:8: this is out of the examples' sequence, so it is read as part of an "
          "explanation");
    CHECK(examples_read("0)\n1\nReturns: 2\nint x = 0;\n1)\n3\nReturns: 4") == "1 -> 2; 3 -> 4");
}

TEST_CASE("examples are read as authors typed them") {
    CHECK(examples_read("0)\n{1\n,2},\n.5\nReturns: \n{3 }", "int[] f(int[] a, double x)") ==
          "{1, 2} 0.5 -> {3}");
    CHECK(examples_read("0) 1 Returns: 2 Because.\n1) 3 Returns: 4*/") == "1 -> 2; 3 -> 4");
    CHECK(examples_read("0) \x81\x40\n1\nReturns: 2") == "1 -> 2");
    CHECK(examples_read("0. 1\nReturns: 2\n1.\n3\nReturns: 4") == "1 -> 2; 3 -> 4");
    CHECK(examples_read("1.\n2.\nReturns: 3", "int f(double x, double y)") == "1.0 2.0 -> 3");
}

TEST_CASE("hundreds of examples need no numbers") {
    std::string text;
    for (int i = 0; i < 700; ++i)
        text += std::to_string(i) + "\n\nReturns: 1\n\n1 is the only choice here.\n\n";
    const Problem problem = problem_with("Examples\n" + text);
    REQUIRE(problem.examples.size() == 700);
    CHECK(problem.examples.back().name == "example 699");
    CHECK(values_in({problem.examples.back()}) == "699 -> 1");
    CHECK(problem.warnings.empty());
}

TEST_CASE("a string may spell any part of a statement") {
    for (const std::string text :
         {R"("Examples")", R"("Note")", R"("Returns: 3")", R"("0) */")", R"("Powered by")"}) {
        const std::string example = text + "\nReturns: 1\n";
        CHECK(examples_read(example, "int f(String s)") == text + " -> 1");
    }
    const std::string rows = R"x({"Class:", "Method signature: int g(int m)"})x";
    CHECK(examples_read(rows + "\nReturns: 1", "int f(String[] s)") == rows + " -> 1");
}

TEST_CASE("a damaged example is reported, with or without numbers") {
    const std::string method = "int f(int n, String s)";
    for (const std::string damaged :
         {"3\nReturns: 4\n", "3\nnote\n\"b\"\nReturns: 4\n", "3 cows\n\"b\"\nReturns: 4\n",
          "3\n\"b\nReturns: 4\n", "3\n\"b\"\nRetruns: 4\n", "3\n\"b\"\nReturns: four\n",
          "3000000000\n\"b\"\nReturns: 4\n"}) {
        INFO(damaged);
        const std::string good = "1\n\"a\"\nReturns: 2\n";
        for (const bool numbered : {true, false}) {
            std::string text = (numbered ? "0)\n" : "") + good;
            text.append(numbered ? "1)\n" : "").append(damaged);
            CHECK(contains(examples_read(text, method), ": example 1: "));
            CHECK(contains(examples_read(text.append(numbered ? "2)\n" : "").append(good), method),
                           ": example 1: "));
        }
    }
}

TEST_CASE("a damaged system test is left out, and the others are read") {
    const std::string method = "int f(int[] a, int k)";
    const std::string first = "{1}\n2\nReturns: 3\nA remark.\n";
    const std::string last = "{7}\n8\nReturns: 9\n";
    for (const std::string damaged : {"{4, 5\n6\nReturns: 0\n", "{4,\n x}\n6\nReturns:\n0\n",
                                      "{4}\nReturns: 0\n", "{4}\n6\nReturns: no\n"}) {
        INFO(damaged);
        for (const std::string& text :
             {first + damaged + last, "1)\n" + first + "2)\n" + damaged + "3)\n" + last}) {
            const Problem problem = problem_with("Examples\n" + text, method);
            CHECK(values_in(problem.examples) == "{1} 2 -> 3; {7} 8 -> 9");
            CHECK(problem.examples.at(0).remark == "A remark.");
            CHECK(problem.examples.at(1).name == "example 2");
            CHECK(problem.unread_tests.size() == 1);
            CHECK(problem.warnings.empty());
            CHECK(read_statement("tidy", tidy_statement(problem)).unread_tests.size() == 1);
        }
    }
    CHECK(examples_read("{1\n2\nReturns: 3\n{4} x\nReturns: 3\n" + last, method) ==
          "{7} 8 -> 9 ! f:6: example 0: a: expected a comma or }, found `2` ! f:8: example 1: k: expected an "
          "int, found `x`");
}

TEST_CASE("the last values of a damaged test are not taken for a test") {
    CHECK(examples_read("1)\n1\nReturns: 2\n2)\n3\n4\nReturns: 5\n3)\n6\nReturns: 7")
              .starts_with("1 -> 2; 6 -> 7 ! f:10: example 1: one argument too many"));
}

TEST_CASE("examples that count from 0 are all needed, unless there are very many") {
    std::string text = "0)\n1\nReturns: 2\n1)\nx\nReturns: 2\n";
    CHECK(examples_read(text) == "f:9:1: example 1: n: expected an int, found `x`");
    for (int i = 2; i < 12; ++i) text += std::to_string(i) + ")\n5\nReturns: 6\n";
    CHECK(examples_read(text).ends_with("5 -> 6 ! f:9: example 1: n: expected an int, found `x`"));
}

TEST_CASE("a definition may have a dash before each line") {
    for (const std::string gap : {" ", "\n- "}) {
        const Problem problem = read_statement(
            "f",
            "Definition\n- Class:" + gap + "A\n- Method:" + gap + "f\n- Parameters:" + gap +
                "int[], int\n- Returns:" + gap + "long\n- Method signature:" + gap +
                "long f(int[] a, int k)\n- (be sure your method is public)\nExamples\n{1}\n2\nReturns: 3");
        CHECK(cpp_declaration(problem.signature) == "long long f(vector<int> a, int k)");
        CHECK(values_in(problem.examples) == "{1} 2 -> 3");
        CHECK(problem.warnings.empty());
    }
}

TEST_CASE("a refusal names the place, the example and the cause") {
    CHECK(examples_read("0)\n1\n2\nReturns: 3") ==
          "f:7:1: example 0: one argument too many: the method is int f(int n)");
    CHECK(examples_read("0)\n1\nReturns: 2\n1)\n3") ==
          "f:9:2: example 1: expected `Returns:`, found the end of the file");
    CHECK(examples_read("0)\n1\nReturns: 2 000") ==
          "f:7:12: example 0: the result is one int, but more follows it");
    CHECK(refusal([] { problem_with("1\nReturns: 2"); }) ==
          "f:5:1: a result, but no heading `Examples` above it");
}

TEST_CASE("what may be a lost example is warned of") {
    CHECK(examples_read("0)\n1\nReturns: 2\n2)\n3\nReturns: 4") ==
          "1 -> 2; 3 -> 4 | f:8: the examples' numbers are out of sequence here; is one missing?");
    CHECK(examples_read("1\nReturns: 2\n5\n3\nReturns: 4") ==
          "1 -> 2; 3 -> 4 | f:7: these values have no result, so they are read as part of an explanation");
    CHECK(examples_read("0)\n1\nReturns: 2\n*/\n3\nReturns: 4") ==
          "1 -> 2 | f:9: this looks like an example, but the statement ends above it");
}

TEST_CASE("long runs that never become a value are passed over once") {
    const std::string first = "0)\n\"a\"\nReturns: 1\n";
    std::string unclosed;
    for (int i = 0; i < 30'000; ++i) unclosed += "\"\\\n";
    CHECK(examples_read(first + unclosed, "int f(String s)") == "\"a\" -> 1");
    CHECK(examples_read(first + std::string(1'000'000, '?'), "int f(String s)") == "\"a\" -> 1");
}
