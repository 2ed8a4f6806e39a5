#include <doctest/doctest.h>

#include <random>

#include "base/strings.h"
#include "plugins/readers.h"
#include "statement/testing.h"

namespace tckit::testing {
namespace {

Signature method_as(const std::string& declaration) {
    return problem_with("", declaration).signature;
}

// The cases, then a line for each test that is not read and for each warning.
std::string tests_in(const std::string& source,
                     const std::string& declaration = "long f(String[] rows, int k)",
                     const Lexis& lexis = cpp_lexis) {
    Problem problem = problem_with("", declaration);
    problem.warnings.clear();
    problem.signature.spelling.declaration = "HEAD";
    std::string text =
        values_in(read_test_code(Code("a.cpp", source, lexis), problem.signature, {}, problem));
    for (const std::string& line : problem.unread_tests) text += "\n" + line;
    for (const std::string& line : problem.warnings) text += "\nwarning " + line.substr(0, line.find(' '));
    return text;
}

std::optional<std::string> method_tested_by(const std::string& source, const Lexis& lexis = cpp_lexis) {
    Outline outline;
    outline.classes.push_back({"A", {{{"f", {}, untyped}}}});
    return tested_method(Code("f", source, lexis), outline);
}

std::string samples_in(const std::string& text, const std::string& declaration) {
    std::vector<std::string> tests;
    for (const TestReadings& test : read_greed_samples("A.sample", text, method_as(declaration)))
        tests.push_back(test.raw ? values_in({test.escaped.value_or(*test.raw)})
                                 : test.fault.substr(0, test.fault.find(' ')));
    return joined(tests, "; ");
}

const std::string tz_tests =
    R"(class A { public: long long f(vector <string> rows, int k) { int Arg1 = 9; return k; }
    void verify_case(int Case, const long long &Expected, const long long &Received) { cerr << Case; }
    void test_case_0() { string Arr0[] = {"#. .", "a"
        "b"}; vector <string> Arg0(Arr0, Arr0 + (sizeof(Arr0) / sizeof(Arr0[0]))); int Arg1 = -7;
        long long Arg2 = 3LL; verify_case(0, Arg2, f(Arg0, Arg1)); }
    // void test_case_1() { verify_case(1, 1, f({}, 1)); }
    void run(int Case) { int n = 0;
        if ((Case == -1) || (Case == n)) { string Arr0[] = { }; vector <string> Arg0(Arr0, Arr0 + 0);
            verify_case(n, 1e10, f(Arg0, 0x10)); } n++; }
};)";

const std::string moj_tests = R"(int run_test_case(int casenum__) { switch (casenum__) {
    case 4: {
        string rows[]        = {"a;b"};
        int k                = 7;
        int expected__[]     = {1, 2 };
        clock_t start__      = clock();
        vector <int> received__ = A().f(vector <string>(rows, rows + (sizeof rows / sizeof rows[0])), k);
        return verify_case(casenum__, vector <int>(expected__, expected__ + (sizeof expected__ / sizeof expected__[0])), received__, clock()-start__);
    }
    case 5: {
        int k = 8;
        vector <int> received__ = A().f(vector <string>(), k);
        return verify_case(casenum__, vector <int>(), received__, clock()-start__);
    }
    case 6: { int expected[] = {3}; vector <int> received = A().f({"x"}, 1); }
/*  case 7: { int k = ; } */
    default: return -1; } })";

const std::string kawigi_tests = R"(
    bool KawigiEdit_RunTest(int testNum, vector <string> p0, int p1, bool hasAnswer, long long p2) {
        answer = obj->f(p0, p1); if (!hasAnswer) return true; return false; }
    int main() { vector <string> p0; int p1; long long p2;
        { string t0[] = {"a\"b\\","\101"};
          p0.assign(t0, t0 + sizeof(t0) / sizeof(t0[0]));
          p1 = 7; p2 = 3ll;
          all_right = KawigiEdit_RunTest(0, p0, p1, true, p2) && all_right; }
        { p0.clear() /*{}*/; p1 = 8;
          all_right = KawigiEdit_RunTest(1, p0, p1, false, p2) && all_right; } })";

}  // namespace

TEST_CASE("the test code of TZTester, moj and KawigiEdit is read") {
    CHECK(tests_in(tz_tests) == R"({"#. .", "ab"} -7 -> 3; {} 16 -> 10000000000)");
    CHECK(tests_in(moj_tests, "int[] f(String[] rows, int k)") ==
          R"({"a;b"} 7 -> {1, 2}; {} 8 -> {}; {"x"} 1 -> {3})");
    CHECK(tests_in(kawigi_tests) == R"({"a\"b\\", "A"} 7 -> 3; {} 8)");
    for (const std::string& source : {tz_tests, moj_tests, kawigi_tests})
        CHECK(method_tested_by(source) == "f");
    CHECK_FALSE(method_tested_by("int main() { int received = a().b(1); }").has_value());

    Problem problem = problem_with("", "int[] f(String[] s, int k)");
    const std::vector<Case> cases =
        read_test_code(Code("f", moj_tests, cpp_lexis), problem.signature, {}, problem);
    CHECK(cases.at(1).name == "test 5");
    CHECK(cases.at(1).line == 12);
}

TEST_CASE("test code is read through macros, in one expression, and in Java") {
    CHECK(tests_in("ok = verify_case(0, 1, f(2)) && verify_case(1, 3, f(4));", "int f(int n)") ==
          "2 -> 1; 4 -> 3");
    CHECK(tests_in("#define END verify_case(_, A().f(c, x));}\nCASE(0) char c = '\\''; double x = -.5E-1, _ "
                   "= 2; END",
                   "double f(char c, double x)") == R"('\'' -0.05 -> 2.0)");
    CHECK(tests_in("{ p0 = new int[]{1,2}; p1 = 3L; ok = KawigiEdit_RunTest(0, p0, true, p1) && ok; }",
                   "long f(int[] a)") == "{1, 2} -> 3");
}

TEST_CASE("the test code of ExampleBuilder, JUnit and KawigiEdit 2.0 is read") {
    const std::string builder = R"(
        template <typename T> void eq(int n, T have, T need) { if (have == need) return; eq(n, have[0], need[0]); }
        bool near = eq(1, x, 1e-9) && eq(0, other.g(1), 2);
        int main() { { int aARRAY[] = {4, 2}; vector <int> a( aARRAY, aARRAY+ARRSIZE(aARRAY) ); A theObject;
                       eq(0, theObject.f(a),6); }
                     { vector<int> a; A theObject; eq(1, theObject.f(a),0); } })";
    CHECK(tests_in(builder, "int f(int[] a)") == "{4, 2} -> 6; {} -> 0");
    CHECK(method_tested_by(builder) == "f");
    CHECK_FALSE(method_tested_by("bool near = eq(0, other.g(1), 2);").has_value());

    const auto in_java = [](const std::string& source) {
        return tests_in(source, "double f(String s, int[] a)", java_lexis);
    };
    CHECK(in_java(R"(eq(0,(new A()).f("a" + "\u0062", new int[] {1}),.5);)") == R"("ab" {1} -> 0.5)");
    CHECK(in_java(R"(answer = new A().f("x", new int[0]); System.out.println("T" + t); desiredAnswer = 2.0;
        if (answer != desiredAnswer) errors = true; answer = new A().f("", new int[]{3}); desiredAnswer = -1.0;)") ==
          R"("x" {} -> 2.0; "" {3} -> -1.0)");
    CHECK(in_java(R"(class ATest {
        @Test(timeout=2000) public void test0() { String s = "q"; int[] a = new int[]{1, 2}; assertEquals(3.0, new A().f(s, a), 1e-9); }
        @Ignore @Test public void test1() { assertEquals(9.0, new A().f("", new int[]{})); }
        @Test public void test2() { double got = solution.f("r", new int[]{}); Assert.assertEquals("why", 4.0, got); }
        @Test public void other() { assertEquals(1, solution.size()); assertTrue(ready); }
        @Test public void test3() { assertTrue(solution.f("r", new int[]{}) > 0); } })") ==
          "\"q\" {1, 2} -> 3.0; \"r\" {} -> 4.0\na.cpp:6: cannot read this test as a call of HEAD. Mend it "
          "or comment it out");
}

TEST_CASE("test code under a condition is read as the compiler would see it") {
    const auto under = [](const std::string& before, const std::string& after = "#endif") {
        return tests_in("verify_case(0, 1, f(1));\n" + before + "\nverify_case(1, 2, f(2));\n" + after,
                        "int f(int n)");
    };
    for (const char* condition :
         {"#if 0 // old", "#if false", "#if (0)", "#if 1\n#else", "#if 1\n#elif X", "#if 0\n#ifdef X\n#else"})
        CHECK_MESSAGE(under(condition) == "1 -> 1", std::string(condition));
    for (const char* condition :
         {"#ifdef OLD", "#if OLD", "#if defined(A) || defined B", "#if __cplusplus < 201103L"})
        CHECK_MESSAGE(under(condition) == "1 -> 1\nwarning a.cpp:3:", std::string(condition));
    for (const char* condition : {"#ifndef ONLINE_JUDGE", "#define V 3\n#if V + 1 >= 4 && !defined(W)",
                                  "#if 0\n#elif true", "#define F(x) x\n#ifdef F", "#ifdef _MSC_VER\n#else"})
        CHECK_MESSAGE(under(condition) == "1 -> 1; 2 -> 2", std::string(condition));
    for (const std::string condition :
         {"1 & 2", "3 - 2 - 1", "-1 > 0", "1 << 2 < 4", "1 and 4 % 2", "5 ^ 5", "~0 + 1"}) {
        CHECK_MESSAGE(under("#if " + condition).starts_with("1 -> 1; ") == false, condition);
        CHECK_MESSAGE(under("#if !(" + condition + ") || 0") == "1 -> 1; 2 -> 2", condition);
    }
    CHECK(tests_in("#ifndef BIG\n#define N 3\n#else\n#define N 9\n#endif\nverify_case(0, 1, f(N));",
                   "int f(int n)") == "3 -> 1");

    const std::string local =
        "#ifdef LOCAL\nvoid verify_case(int, int, int) {}\nvoid t() { verify_case(0, 1, f(2)); }\n#endif";
    CHECK(method_tested_by(local) == "f");
    CHECK(tests_in(local, "int f(int n)") == "2 -> 1");
}

TEST_CASE("a test that is more than literals is reported at its place, and the others are read") {
    for (const char* middle : {"a.push_back(2);", "a[0] = 2;", "for (int i = 0; i < 9; ++i) { a[i] = i; }",
                               "a = make(5);", "a = vector<int>(50, 1);", "a = {1 << 3};",
                               "a = {3000000000};", "a = {1.5};", "sort(a.begin(), a.end());",
                               "a.assign(5, 1);", "int b[3] = {1}; a.assign(b, b + sizeof b / sizeof *b);"}) {
        const std::string source = "void t() { vector<int> a = {1};\n" + std::string(middle) +
                                   "\nverify_case(0, 1, f(a)); verify_case(1, 7, f({7})); }";
        INFO(source);
        CHECK(tests_in(source, "int f(int[] a)").starts_with("{7} -> 7\na.cpp:2: "));
    }
    CHECK(contains(tests_in("\nverify_case(0, 1, f(1));"), "a.cpp:2: cannot read this test as a call"));
}

TEST_CASE("a check in a macro that is not expanded is reported, not passed over") {
    for (const std::string& macros : {std::string("\n#define T(n) verify_case(0, 1, f(n))"),
                                      std::string("#define V verify_case\n#define T(n) V(0, 1, f(n))"),
                                      "\n#define T verify_case(0, 1, f(2))" + std::string(100, ';')}) {
        INFO(macros);
        CHECK(method_tested_by(macros).has_value());
        const std::string error = tests_in(macros + "\nvoid t() { T(2); }", "int f(int n)");
        CHECK(error.starts_with("\na.cpp:2:"));
        CHECK(contains(error, "cannot read the tests of a macro"));
    }
    CHECK(tests_in("#define SQUARE(n) n * n\nverify_case(0, 1, f(2));", "int f(int n)") == "2 -> 1");
}

TEST_CASE("Greed's samples are read by type") {
    CHECK(samples_in("-- Example 0\r\n3\r\n#. .\r\n\r\n -- \r\n7 \r\n\r\n3\r\n\r\n-- Example 1\n0\n-1\n\n4",
                     "int f(String[] rows, int k)") == R"({"#. .", "", " -- "} 7 -> 3; {} -1 -> 4)");
    CHECK(samples_in("-- Example 0\n \n2\n1.0E-3\n5\n\n\n-- Example 1\n#\n0\n\n",
                     "String f(char c, double[] x)") == R"(' ' {0.001, 5.0} -> ""; '#' {} -> "")");
    for (const char* text : {"-- Example 0\n1\n5\n6\n\n1", "-- Example 0\n2\n5\n\n1", "-- Example 0\n1\n5\n",
                             "--\n2\n5\n6 7\n\n1"})
        CHECK(samples_in(text, "int f(int[] a)") == "A.sample:4:1:");
    CHECK(samples_in("-- Example 0\nx\n\n1\n\n-- Example 1\n2\n\n3\n", "int f(int n)") ==
          "A.sample:2:1:; 2 -> 3");
    CHECK(samples_in("-- Example 0\n/\\\\\n\\\\\n\n\\\"\n", "String f(String s, char c)") ==
          R"("/\\" '\\' -> "\"")");
}

TEST_CASE("gettc's values are read, and a char needs no quotes") {
    const Type character = {Scalar::Char};
    const auto read = [](std::string_view text, const std::vector<Type>& types,
                         Escapes escapes = Escapes::AsInStatement) {
        return values_in({{"", read_gettc_values("0.in", text, types, escapes), {}, ""}});
    };
    CHECK(read("[\"#. .\",\n \"..\"],\n7\n", {{Scalar::String, 1}, {Scalar::Int}}) == R"({"#. .", ".."} 7)");
    CHECK(read("#,\n,,\n ,\n',',\n',\n\"x\",\n7", std::vector(7, character)) ==
          R"('#' ',' ' ' ',' '\'' 'x' '7')");
    CHECK(read(R"(["/\", "\/", "a"b"], '\')", {{Scalar::String, 1}, character}, Escapes::None) ==
          R"({"/\\", "\\/", "a\"b"} '\\')");
    CHECK(refusal([&] { read("1,\n2", {{Scalar::Int}}); }).starts_with("0.in:2:1: expected no more values"));
    CHECK(refusal([&] { read("", {character}); }).starts_with("0.in:1:1: "));
}

TEST_CASE("damaged code is read or refused, and no more tests come of it than it had") {
    std::mt19937 random(1);
    Problem problem = problem_with("", "long f(String[] rows, int k)");
    for (int round = 0; round < 1500; ++round) {
        std::string source = round % 3 == 0 ? tz_tests : round % 3 == 1 ? moj_tests : kawigi_tests;
        for (int cut = 0; cut < 3; ++cut)
            source.replace(random() % source.size(), random() % 9, 1, "(){}[],;=\"'\\#: "[random() % 15]);
        INFO(source);
        CHECK(read_test_code(Code("f", source, cpp_lexis), problem.signature, {}, problem).size() <= 3);
    }
}

}  // namespace tckit::testing
