#include <doctest/doctest.h>

#include "languages/testing.h"

namespace tckit::testing {
namespace {

Statement divisor() {
    Statement statement = {"Divisor", "int of(int n)", {"6\nReturns: 2", "7\nReturns: 7"}};
    statement.prose = "If there are several answers, you may return any of them.";
    return statement;
}

std::string returning(const std::string& name, const std::string& expression) {
    return "class " + name + ":\n    def of(self, n):\n        return " + expression + "\n";
}

}  // namespace

TEST_CASE("another answer is UNSURE until a checker decides, and a real failure outranks it") {
    if (!has_tool("python3", "UNSURE")) return;
    const LanguageKit kit(".py");
    kit.add(divisor(), returning("Divisor", "n"));
    const Finished checked = kit.tckit({"check"});
    CHECK(checked.status == 2);
    CHECK(verdicts_on_screen(checked.out) == "UNSURE AC");
    CHECK(contains(checked.out, "`tckit new --checker Divisor`"));
    CHECK(checked.out.ends_with("Divisor: UNSURE, 1 of 2 passed (1 UNSURE)\n"));
    CHECK(contains(kit.tckit({"check", "--json"}).out,
                   R"("unsure": "several answers are right, so it needs a checker")"));

    const Finished packed = kit.tckit({"pack", "Divisor"});
    CHECK(packed.status == 0);
    CHECK(packed.out == returning("Divisor", "n"));
    CHECK(contains(packed.err, "example 0: UNSURE"));

    kit.add({"Same", "int of(int n)", {"1\nReturns: 1"}}, returning("Same", "-n"));
    const Finished folder = kit.tckit({"check", "solution"});
    CHECK(folder.status == 1);
    CHECK(contains(folder.out, "2 problems: 1 UNSURE, 1 WA"));

    kit.add(divisor(), returning("Divisor", "n // (7 - n)"));
    const Finished crashed = kit.tckit({"check", "Divisor", "--fail-fast"});
    CHECK(crashed.status == 1);
    CHECK(crashed.out.ends_with("Divisor: RE, 0 of 2 passed (1 UNSURE, 1 RE)\n"));

    kit.add(divisor(), returning("Divisor", "min(n, 6)"));
    kit.write("cases/Divisor/checker.py",
              "def check(n, received):\n    return 'no' if n % received else ''\n");
    CHECK(verdicts_on_screen(kit.tckit({"check", "Divisor"}).out) == "AC WA");
}

TEST_CASE("a doubtful case that fails is UNSURE until a filter decides") {
    if (!has_tool("python3", "UNSURE")) return;
    const LanguageKit kit(".py");
    kit.add({"Share", "int of(int n)", {"2\nReturns: 6"}}, returning("Share", "12 // n"));
    kit.write("cases/Share/stress-1.txt", "# unchecked: n is a fair number.\n0\n");
    const Finished checked = kit.tckit({"check"});
    CHECK(checked.status == 2);
    CHECK(contains(checked.out, "stress-1: UNSURE, RE, uncaught exception ZeroDivisionError"));
    CHECK(contains(checked.out, "  - n is a fair number.\nIf it is legal, delete the `# unchecked` lines"));
    CHECK(kit.tckit({"pack", "Share"}).status == 0);

    kit.write("cases/Share/filter.py", "def valid(n):\n    return n > 0\n");
    CHECK(kit.verdicts() == "AC");
    CHECK(verdicts_on_screen(kit.tckit({"check", "--case", "stress-1"}).out) == "UNSURE");
    kit.write("cases/Share/filter.py", "def valid(n):\n    return True\n");
    CHECK(kit.verdicts() == "AC RE");
}

TEST_CASE("random results need no checker to be run, and a lone case meets what it left behind") {
    if (!has_tool("python3", "UNSURE")) return;
    const LanguageKit kit(".py");
    const std::string example =
        "\n\nExample "
        "1:\n\nInput\n[\"Bag\",\"put\",\"pick\"]\n[[],[4],[]]\nOutput\n[null,null,1]\n\nConstraints:\n\n1 <= "
        "n <= 9\n";
    kit.write("bag.py",
              "class Bag:\n    items = []\n    def put(self, n: int) -> None:\n        self.items.append(n)\n"
              "    def pick(self) -> int:\n        return len(self.items)\n");
    kit.write("bag.txt", "Design a bag that counts its items." + example);
    const Finished shared = kit.tckit({"check", "bag.py"});
    CHECK(shared.status == 1);
    CHECK(contains(shared.out, "example 1: WA, only after the earlier cases: call 2, pick()"));

    kit.write("bag.txt",
              "Design a bag. pick returns a random number, each with the same probability." + example);
    kit.write("bag.cases/two.txt", "Input\n[\"Bag\",\"pick\"]\n[[],[]]\nOutput\n[null,5]\n");
    const Finished random = kit.tckit({"check", "bag.py"});
    CHECK(random.status == 2);
    CHECK(verdicts_on_screen(random.out) == "AC UNSURE");
    CHECK(contains(random.out, "The answers are random"));
}

}  // namespace tckit::testing
