#include <doctest/doctest.h>

#include <csignal>

#include "base/escape.h"
#include "languages/testing.h"

namespace tckit::testing {
namespace {

const Statement square = {"Square",
                          "int of(int n)",
                          {"2\nReturns: 4", "3\nReturns: 9"},
                          {"n will be between 0 and 1000, inclusive."}};

std::string square_as(const std::string& expression) {
    return "#include <cstdio>\nstruct Square { int of(int n) { std::puts(\"thinking\"); return " +
           expression + "; } };\n";
}

// Times and sizes differ from run to run, and so does where the program is.
std::string steady(const std::string& report) {
    const std::string own_path = shell_word(built_path("tckit"));
    std::string text;
    for (std::string_view line : lines_of(report)) {
        if (line.ends_with(" MB")) line = line.substr(0, line.find_last_not_of(' ', line.size() - 19) + 1);
        const std::size_t program = line.find(own_path);
        text += program == std::string::npos ? std::string(line)
                                             : std::string(line).replace(program, own_path.size(), "tckit");
        text += '\n';
    }
    return text;
}

}  // namespace

TEST_CASE("a wrong answer is shown with its input, its output and the way to rerun it") {
    const Kit kit;
    kit.add_problem(square, square_as("n + n"));
    kit.write("cases/Square/open.txt", "5");
    const Finished done = kit.tckit({"check"});
    CHECK(done.status == 1);
    CHECK(done.err.empty());
    CHECK(steady(done.out) == R"(Square
  example 0  AC   4
  example 1  WA   6, expected 9
  open       RAN  10

example 1: WA
  n         3
  expected  9
  received  6
  output    thinking
  rerun     tckit check Square --case 'example 1'

cases/Square/statement.txt:19: example 1: WA
Square: WA, 1 of 2 passed (1 RAN, 1 WA)
)");
    const Finished one = kit.tckit({"check", "solution/Square.cpp", "--case", "example 0"});
    CHECK(one.status == 0);
    CHECK(verdicts_on_screen(one.out) == "AC");
    CHECK(contains(one.out, "output    thinking"));
    CHECK(contains(kit.tckit({"check", "--json"}).out,
                   R"({"name": "open", "verdict": "RAN", "expected": null, "received": 10, "cpu_ms": )"));
}

TEST_CASE("many cases fold into exact counts, with details for the first few") {
    const Kit kit;
    kit.add_problem(square, square_as("n < 65 ? n * n : 0"));
    std::string cases;
    for (int n = 0; n < 165; ++n)
        cases += std::to_string(n) + ")\n" + std::to_string(n) + "\nReturns: " + std::to_string(n * n) + "\n";
    kit.write("cases/Square/system.txt", cases);
    const Finished done = kit.tckit({"check", "-j", "3"});
    CHECK(contains(done.out, "Square: WA, 67 of 167 passed (100 WA)\n"));
    CHECK(contains(done.out, "and 155 more: 65 AC, 90 WA\n  slowest "));
    CHECK(contains(done.out, "'system 67'"));
    CHECK_FALSE(contains(done.out, "'system 68'"));
    CHECK(lines_of(done.out).size() < 45);
    CHECK(verdicts_on_screen(kit.tckit({"check", "--all"}).out) ==
          verdicts_in_json(kit.tckit({"check", "--json"}).out));
}

TEST_CASE("nothing to run, a bad case and bad usage are exit 2") {
    const Kit kit;
    const auto refusal = [&](const std::vector<std::string>& words) {
        const Finished done = kit.tckit(words);
        CHECK(done.status == 2);
        return done.err;
    };
    CHECK(contains(refusal({"check"}), "no workspace"));
    kit.add_problem({"Square", "int of(int n)", {}}, square_as("0"));
    CHECK(contains(refusal({"check"}), "nothing to run"));
    kit.add_problem(square, square_as("n * n"));
    CHECK(contains(refusal({"check", "--case", "exampel 1"}), "did you mean `example 1`?"));
    CHECK(contains(refusal({"check", "Sqare"}), "did you mean `Square`?"));
    CHECK(contains(refusal({"chekc"}), "did you mean `check`?"));
    CHECK(contains(refusal({"check", "--wacth"}), "did you mean `--watch`?"));
    CHECK(contains(refusal({"check", "-j", "0"}), "--jobs takes a whole number"));
    CHECK(contains(refusal({"check", "--time-limit", "nan"}), "--time-limit takes a number"));
    CHECK(contains(refusal({"pack"}), "usage: tckit pack CLASS"));
    kit.write("cases/Square/bad.txt", "4\nReturns: sixteen\n");
    CHECK(contains(refusal({"check"}), "cases/Square/bad.txt:2:10: "));
}

TEST_CASE("one problem's trouble does not stop the others, and they are reported in order") {
    const Kit kit;
    kit.add_problem(square, square_as("n * n"));
    kit.add_problem({"Broken", "int of(int n)", {"1\nReturns: 1"}}, "not C++");
    kit.write("solution/Orphan.cpp", "");
    kit.write("cases/Unsolved/statement.txt", "");
    Invocation from_below = kit.invocation({"check"});
    from_below.folder = kit.path("cases/Square");
    const Finished done = run(from_below);
    CHECK(done.status == 2);
    CHECK(verdicts_on_screen(done.out) == "CE AC AC");
    CHECK(contains(done.out, "../../solution/Broken.cpp:1:"));
    CHECK(done.out.ends_with("3 problems: 1 AC, 1 CE, 1 not judged; see Broken, Orphan\n"));
    CHECK(contains(done.err, "Unsolved is not judged"));
}

TEST_CASE("two runs at once in one workspace both finish") {
    Kit kit;
    kit.use_own_cache();
    kit.add_problem(square, square_as("n * n"));
    Running first(kit.invocation({"check"}));
    Running second(kit.invocation({"check"}));
    CHECK(verdicts_on_screen(first.wait().out) == "AC AC");
    CHECK(verdicts_on_screen(second.wait().out) == "AC AC");
}

TEST_CASE("no process is left when the judge is interrupted or killed") {
    Kit kit;
    kit.use_own_cache();
    kit.add_problem(square,
                    "#include <cstdio>\n#include <unistd.h>\nstruct Square { int of(int) {\n"
                    "if (fork() == 0 && setsid() > 0) std::fopen(R\"(" +
                        kit.path("started") +
                        ")\", \"w\");\n"
                        "return sleep(100); } };");
    for (const int signal : {SIGINT, SIGKILL}) {
        std::filesystem::remove(kit.path("started"));
        Running check(kit.invocation({"check", "--time-limit", "100"}));
        REQUIRE(eventually([&] { return kit.has("started"); }));
        check.send(signal);
        CHECK(check.wait().status == 128 + signal);
        CHECK(eventually([&] { return processes_mentioning(kit.path()) == 0; }));
    }
}

TEST_CASE("--watch runs again at each kind of save, and drops a run that is outdated") {
    const Kit kit;
    kit.add_problem(square, "#include \"formula.h\"\n" + square_as("FORMULA"));
    kit.write("solution/formula.h", "#define FORMULA n + n\n");
    Running watch(kit.invocation({"check", "--watch", "--time-limit", "1000"}));
    const auto comes_to = [&](const char* summary) {
        return eventually([&] { return watch.out_so_far().ends_with(summary); });
    };
    REQUIRE(comes_to("1 of 2 passed (1 WA)\n"));
    kit.write("solution/formula.h", "#define FORMULA n * n\n");
    REQUIRE(comes_to("2 of 2 passed\n"));
    kit.write("cases/Square/new.txt", "4\nReturns: 16");
    REQUIRE(comes_to("3 of 3 passed\n"));

    kit.write("solution/Square.cpp",
              "#include <unistd.h>\n" +
                  square_as("std::fopen(R\"(" + kit.path("started") + ")\", \"w\") ? pause() : n"));
    REQUIRE(eventually([&] { return kit.has("started"); }));
    std::filesystem::rename(kit.write("solution/.saving", square_as("-n")), kit.path("solution/Square.cpp"));
    CHECK(comes_to("0 of 3 passed (3 WA)\n"));
    watch.send(SIGINT);
    CHECK(watch.wait().status == 128 + SIGINT);
}

TEST_CASE("a long value is shown where it differs, and a long error keeps its end") {
    if (!has_tool("python3", "long values")) return;
    const Kit kit;
    const std::string xs(90, 'x');
    const auto checked = [&](const std::string& body) {
        kit.write("words.txt", "Return them in any order.\nExample 1:\nInput: n = 1\nOutput: [\"" + xs +
                                   "abc" + xs + "\"]\nConstraints:\n1 <= n <= 9\n");
        kit.write("words.py", "class Solution:\n    def words(self, n: int) -> List[str]:\n        " + body);
        return kit.tckit({"check", "words.py"}).out;
    };
    const std::string wrong = checked("return ['x' * 90 + 'aBc' + 'x' * 90]");
    CHECK(contains(wrong, "WA, in any order, …xxxxxxxxxxxxxxabcx"));
    CHECK(contains(wrong, "is missing and …xxxxxxxxxxxxxxaBcx"));
    CHECK(contains(wrong, "received  […\"" + xs.substr(0, 31) + "aBcx"));
    CHECK(contains(checked("raise KeyError('x' * 900 + ' is gone')"), std::string(900, 'x') + " is gone"));
    const std::string flood = checked("raise KeyError('x' * 10 ** 6 + ' is gone')");
    CHECK(contains(flood, "x is gone' at words.py:3\n  n "));
    CHECK(flood.size() < 5000);
}

}  // namespace tckit::testing
