#include "languages/python/language.h"

#include "languages/testing.h"

namespace tckit::testing {
namespace {

const Statement total = {"Total",
                         "long sum(int[] values)",
                         {"{1, 2}\nReturns: 3", "{5}\nReturns: 5"},
                         {"values will contain between 1 and 6 elements, inclusive.",
                          "Each element of values will be between 0 and 100, inclusive."}};

std::string total_solution(const std::string& body) {
    return "class Total:\n    def sum(self, values):\n        " + body + "\n";
}

}  // namespace

TEST_CASE("Python's results are converted as TopCoder did") {
    if (!has_tool("python3", "Python's conversions")) return;
    const struct {
        std::string type, returned, expected, verdict, says;
    } rows[] = {
        {"int", "True", "1", "AC", "True, which was taken as the int 1"},
        {"int", "float('nan')", "0", "RE", "nan, which is no int"},
        {"long", "-2**63 - 1", "0", "RE", "outside the range of long"},
        {"double", "10**400", "0", "RE", "a huge number, which is no double"},
        {"String", "12", "\"12\"", "AC", "12, which was taken as the String '12'"},
        {"char", "'ab'", "'a'", "RE", "'ab', which is no char"},
        {"int[]", "(i * i for i in range(3))", "{0, 1, 4}", "AC", ""},
        {"int[]", "[1, 2**31]", "{}", "RE", "2147483648, which is outside the range of int"},
        {"int[]", "5", "{5}", "RE", "5, which is no int[]"},
        {"double[]", "[1, 2.5]", "{1.0, 2.5}", "AC", ""},
    };
    for (const auto& row : rows) {
        const LanguageKit kit(".py");
        kit.add({"A", row.type + " f(int n)", {"0\nReturns: " + row.expected}},
                "class A:\n  def f(self, n): return " + row.returned);
        const Finished done = kit.tckit({"check", "--case", "0"});
        INFO(row.returned, "\n", done.out, done.err);
        CHECK(verdicts_on_screen(done.out) == row.verdict);
        CHECK((row.says.empty() ? !contains(done.out, "taken as") : contains(done.out, row.says)));
    }
}

TEST_CASE("changing an argument in Python gets a hint about tuples") {
    if (!has_tool("python3", "the hint about tuples")) return;
    const LanguageKit kit(".py");
    for (const char* change : {"values[0] = 1", "values.sort()", "del values[0]", "[0] + values"}) {
        kit.add(total, total_solution(change));
        CHECK_MESSAGE(contains(kit.tckit({"check"}).out, "arrays arrive as tuples"), change);
    }
}

TEST_CASE("a failing solution that looks like Python 2 gets one hint, and one that does not gets none") {
    if (!has_tool("python3", "the hint about Python 2")) return;
    const LanguageKit kit(".py");
    const auto hints_for = [&](const std::string& body) {
        kit.add(total, total_solution(body));
        const std::string json = kit.tckit({"check", "--json"}).out;
        return !contains(json, "Python 2") ? 0 : json.find("Python 2") == json.rfind("Python 2") ? 1 : 2;
    };
    for (const char* body : {"return sum(values) / 2", "return {}.has_key(1)", "return len(xrange(3))"})
        CHECK_MESSAGE(hints_for(body) == 1, body);
    for (const char* body : {"return sum(values) / 1", "return int(sum(values) / 2)",
                             "return values[0] // 2 / 2", "long = 7; return long"})
        CHECK_MESSAGE(hints_for(body) == 0, body);
}

TEST_CASE("lru_cache is blamed only where it is used, and in the versions that limit it") {
    if (!has_tool("python3", "the hint about lru_cache")) return;
    const std::string script =
        "import account, sys\n"
        "for minor, traits in (11, ['memoises']), (12, ['memoises']), (13, []), (15, ['memoises']):\n"
        "    sys.version_info = (3, minor)\n"
        "    print(end=str(int('lru_cache' in account.hint_for(RecursionError(), '', 100, traits))))\n";
    CHECK(run({{"python3", "-B", "-c", script}, source_path("judge/languages/python/runtime")}).out ==
          "0100");
}

TEST_CASE("a checker may be Python") {
    if (!has_tool("python3", "a problem's own code in Python")) return;
    const LanguageKit kit(".py");
    kit.add(total, total_solution("return sum(values)"));
    kit.write("cases/Total/checker.py",
              "def check(values, received):\n    if received == 5: return 'five'\n");
    CHECK(kit.verdicts() == "AC WA");
    kit.write("cases/Total/checker.py",
              "def check(values, expected, received):\n    return expected == received\n");
    const Finished misfit = kit.tckit({"check"});
    CHECK(misfit.status == 2);
    CHECK(contains(misfit.err, "returned True, not a reason to refuse"));
}

TEST_CASE("Python may import a file beside it, but is packed only if it runs alone") {
    if (!has_tool("python3", "packing Python")) return;
    const LanguageKit kit(".py");
    const std::string bare = total_solution("return sum(values)");
    kit.add(total, "\xEF\xBB\xBF# CUT begin\r\nprint 'caf\xC3\xA9'\r\n# CUT end\r\n" + bare);
    CHECK(kit.tckit({"pack", "Total"}).out == "\xEF\xBB\xBF" + bare);
    kit.add(total, "import wire\n" + total_solution("return wire.add(values)"));
    kit.write("solution/wire.py", "add = sum\n");
    CHECK(kit.tckit({"check", "Total"}).status == 0);
    CHECK_FALSE(kit.has("solution/__pycache__"));
    CHECK(contains(kit.tckit({"pack", "Total"}).err, "No module named 'wire'"));
}

TEST_CASE("PyPy gives the same verdicts") {
    if (!has_tool("pypy3", "PyPy")) return;
    LanguageKit kit(".py");
    kit.environment.emplace_back("TCKIT_PYTHON=pypy3");
    kit.add({"A", "int f(int n)", {"0\nReturns: 0", "1\nReturns: 1", "2\nReturns: 2", "3\nReturns: 3"}},
            "import threading\n"
            "def down(n): return n and down(n - 1)\n"
            "class A:\n"
            "    def f(self, n):\n"
            "        rows = []\n"
            "        thread = threading.Thread(target=down, args=(5,))\n"
            "        if n == 0: thread.start(), thread.join()\n"
            "        while n == 1: rows.append([n] * 1000)\n"
            "        return n + down({2: -1, 3: 20000}.get(n, 0))\n");
    CHECK(verdicts_in_json(kit.tckit({"check", "--json", "--memory-limit", "64"}).out) == "AC MLE RE AC");
}

TEST_CASE("an interpreter that is missing or broken is the kit's trouble, and no verdict") {
    LanguageKit kit(".py");
    kit.add(total, total_solution("return sum(values)"));
    for (const char* name : {"no-such-python", "false", "true"}) {
        kit.environment.push_back(std::string("TCKIT_PYTHON=") + name);
        const Finished done = kit.tckit({"check"});
        CHECK(done.status == 2);
        CHECK(contains(done.err, "install Python 3.8 or later"));
    }
}

}  // namespace tckit::testing
