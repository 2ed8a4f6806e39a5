#include <doctest/doctest.h>

#include "testing/kit.h"

namespace tckit::testing {
namespace {

struct RoundTrip {
    std::string type;
    std::string cpp_type;
    std::vector<std::pair<std::string, std::string>> literals_and_json;
};

const RoundTrip round_trips[] = {
    {"int", "int", {{"-2147483648", "-2147483648"}, {"2147483647", "2147483647"}}},
    {"long",
     "long long",
     {{"-9223372036854775808", "-9223372036854775808"}, {"9007199254740993", "9007199254740993"}}},
    {"double",
     "double",
     {{"1.7976931348623157E308", "1.7976931348623157E308"}, {"4.9E-324", "5.0E-324"}, {".1", "0.1"}}},
    {"char", "char", {{R"('\'')", R"("'")"}, {"' '", R"(" ")"}}},
    {"String",
     "string",
     {{R"("")", R"("")"},
      {R"("a\", \"b  {x}?\?=%s\\n")", R"("a\", \"b  {x}?)"
                                      R"(?=%s\\n")"}}},
    {"int[]", "vector<int>", {{"{}", "[]"}, {"{-2147483648, 0}", "[-2147483648, 0]"}}},
    {"long[]",
     "vector<long long>",
     {{"{ }", "[]"}, {"{9223372036854775807, -1}", "[9223372036854775807, -1]"}}},
    {"double[]", "vector<double>", {{"{-0.0, 3.9E8}", "[-0.0, 390000000.0]"}}},
    {"String[]",
     "vector<string>",
     {{"{}", "[]"}, {R"({""})", R"([""])"}, {R"({"a", "", " b"})", R"(["a", "", " b"])"}}},
};

constexpr std::string_view usual_headers = "#include <string>\n#include <vector>\nusing namespace std;\n";

const Statement any_pair = {
    "Pair",
    "int[] summing(int total)",
    {"6\nReturns: {1, 5}"},
    {},
    "Return two numbers with that sum. If there are several solutions, you may return any of them."};

std::string pair_solution(const std::string& result) {
    return std::string(usual_headers) + "struct Pair { vector<int> summing(int) { return " + result +
           "; } };";
}

std::string pair_checker(const std::string& body) {
    return std::string(usual_headers) +
           "string check(int total, vector<int>, const vector<int>& received) { " + body + " }";
}

}  // namespace

TEST_CASE("every type makes the round trip through a solution, extremes included") {
    const Kit kit;
    std::vector<std::string> wanted;
    for (const RoundTrip& trip : round_trips) {
        Statement statement = {
            "Echo" + std::to_string(&trip - round_trips), trip.type + " echo(" + trip.type + " x)", {}};
        for (const auto& [literal, json] : trip.literals_and_json) {
            statement.examples.push_back(joined({literal, literal}, "\nReturns: "));
            wanted.push_back(joined({"\"AC\", \"expected\": ", json, ", \"received\": ", json, ","}, ""));
        }
        kit.add_problem(statement, std::string(usual_headers) + "struct " + statement.class_name + " { " +
                                       trip.cpp_type + " echo(" + trip.cpp_type + " x) { return x; } };");
    }
    const Finished done = kit.tckit({"check", "--json"});
    INFO(done.out, done.err);
    CHECK(done.status == 0);
    for (const std::string& text : wanted) CHECK_MESSAGE(contains(done.out, text), text);
}

TEST_CASE("ten parameters arrive in order, by value or by reference") {
    const Kit kit;
    kit.add_problem(
        {"Ten",
         "String all(int a, long b, double c, char d, String e, int[] f, long[] g, double[] h, String[] i, "
         "int j)",
         {"1\n2\n3.0\n'4'\n\"5\"\n{6}\n{0, 7}\n{8.0}\n{\"\", \"9\"}\n0\nReturns: \"1234567890\""}},
        std::string(usual_headers) + R"(struct Ten {
        string all(int a, long long& b, const double& c, char d, string& e, const vector<int>& f,
                   vector<long long> g, vector<double>& h, const vector<string>& i, int j) {
            return to_string(a) + to_string(b) + to_string(int(c)) + d + e + to_string(f[0]) + to_string(g[1]) +
                   to_string(int(h[0])) + i[1] + to_string(j);
        } };)");
    CHECK(verdicts_on_screen(kit.tckit({"check"}).out) == "AC");
}

TEST_CASE("the judge's memory is not charged to the solution") {
    const Kit kit;
    kit.add_problem(
        {"Size", "int of(String s)", {"\"\"\nReturns: 0"}},
        std::string(usual_headers) + "struct Size { int of(const string& s) { return s.size(); } };");
    std::string cases;
    for (int i = 0; i < 30; ++i) cases += '"' + std::string(1 << 20, 'a') + "\"\nReturns: 1048576\n";
    kit.write("cases/Size/large.txt", cases);
    CHECK(contains(kit.tckit({"check", "--memory-limit", "4"}).out, "31 of 31 passed"));
}

TEST_CASE("the statement's own tolerance is used") {
    const Kit kit;
    Statement third = {"Third", "double of(int n)", {"1\nReturns: 0.3333333333333333"}};
    kit.add_problem(third, "struct Third { double of(int) { return 0.3333333; } };");
    CHECK(kit.tckit({"check"}).status == 1);
    third.prose = "Your answer must have an absolute or relative error of at most 1e-6.";
    kit.write("cases/Third/statement.txt", third.text());
    CHECK(kit.tckit({"check"}).status == 0);
}

TEST_CASE("a checker decides between several right answers") {
    const Kit kit;
    kit.add_problem(any_pair, pair_solution("{2, 4}"));
    const Finished unchecked = kit.tckit({"check"});
    CHECK(unchecked.status == 2);
    CHECK(contains(unchecked.out, "string check(int total, vector<int> expected, vector<int> received)"));

    kit.write("cases/Pair/checker.cpp",
              pair_checker(R"(return received.at(0) + received.at(1) == total ? "" : "wrong sum";)"));
    CHECK(kit.tckit({"check"}).status == 0);
    kit.add_problem(any_pair, pair_solution("{2, 5}"));
    const Finished refused = kit.tckit({"check"});
    CHECK(refused.status == 1);
    CHECK(contains(refused.out, "example 0: WA, wrong sum"));

    kit.add_problem(any_pair, pair_solution("{}"));
    const Finished crashed = kit.tckit({"check"});
    CHECK(crashed.status == 2);
    CHECK(contains(crashed.err, "checker.cpp failed on example 0: uncaught exception std::out_of_range"));

    kit.write("cases/Pair/checker.cpp", "bool check() { return true; }");
    const Finished misfit = kit.tckit({"check"});
    CHECK(misfit.status == 2);
    CHECK(contains(misfit.err, "expected: string check(int total,"));
}

TEST_CASE("a checker that needs no expected value judges the cases that have none") {
    const Kit kit;
    kit.add_problem({"Even", "int above(int n)", {"1\nReturns: 2"}},
                    "struct Even { int above(int n) { return n + 3; } };");
    kit.write("cases/Even/mine.txt", "0)\n3\n\n1)\n4\n");
    const auto verdicts_with = [&](const std::string& parameters) {
        kit.write("cases/Even/checker.cpp",
                  "#define RESULTS int, int received\nconst char* check(" + parameters +
                      R"() { return received > n && received % 2 == 0 ? "" : "odd"; })");
        return verdicts_in_json(kit.tckit({"check", "--json"}).out);
    };
    CHECK(verdicts_with("int n, int received") == "AC AC WA");
    CHECK(verdicts_with("int n, RESULTS") == "AC RAN RAN");
}

}  // namespace tckit::testing
