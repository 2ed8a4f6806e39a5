#include <doctest/doctest.h>

#include "base/strings.h"
#include "testing/kit.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

const Statement shelved = {"Third", "int of(int n)", {"3\nReturns: 1"}};
const std::string third_code = "class Third:\n    def of(self, n):\n        return n // 3\n";

}  // namespace

TEST_CASE("a solution finds its page in a library by class and signature, and runs its system tests") {
    Kit kit;
    Statement fuller = shelved;
    fuller.examples.emplace_back("7\nReturns: 2");
    kit.write("pages/a", shelved.text());
    kit.write("pages/deep/pm=12.html", fuller.text());
    kit.write("pages/other.txt",
              Statement{"Third", "String name(String s)", {"\"a\"\nReturns: \"a\""}}.text());
    kit.write("pages/damaged.txt", Statement{"Third", "int of(int n)", {"{{\nReturns: 1"}}.text());
    kit.write("pages/picture.png", std::string("\x89PNG\0\0\0\1", 8));
    kit.write("mine/250.py", third_code);
    CHECK(kit.tckit({"check", "mine"}).status == 2);
    CHECK(verdicts_on_screen(kit.tckit({"check", "mine/250.py", "--statements", "pages"}).out) == "AC AC");
    CHECK(contains(kit.tckit({"check", "mine", "--statements", "nowhere"}).err, "nowhere: no such folder"));

    kit.environment.push_back("TCKIT_STATEMENTS=" + kit.path("mine") + ":" + kit.path("pages"));
    CHECK(kit.tckit({"check", "mine"}).status == 0);
    CHECK(contains(kit.tckit({"parse", "mine/250.py"}).out, "pages/deep/pm=12.html\n"));
    CHECK(list_below(kit.path("pages")).files.size() == 5);

    kit.write("mine/Third.txt", shelved.text());
    CHECK(verdicts_on_screen(kit.tckit({"check", "mine/250.py"}).out) == "AC");
}

TEST_CASE("a library is read anew where it has changed, and a damaged page matters only when it is needed") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_STATEMENTS=pages");
    kit.write("pages/1", Statement{"Other", "int of(int n)", {}}.text());
    kit.write("Third.py", third_code);
    CHECK(contains(kit.tckit({"parse", "Third.py"}).err, "no statement"));
    kit.write("pages/1", Statement{"Third", "int of(int n)", {"{{\nReturns: 1"}}.text());
    CHECK(contains(kit.tckit({"parse", "Third.py"}).err, "pages/1:"));
    kit.write("pages/2", shelved.text());
    CHECK(kit.tckit({"parse", "Third.py"}).status == 0);
    kit.write("pages/3", Statement{"Third", "int of(int n)", {"3\nReturns: 27"}}.text());
    CHECK(contains(kit.tckit({"check", "."}).out, "two problems named Third, in pages/2 and pages/3"));
}

TEST_CASE("new starts a class from the library, and parse then takes its name") {
    const Kit kit;
    kit.write("pages/1.html", shelved.text());
    CHECK(kit.tckit({"new", "Fourth", "--statements", "pages"}).status == 2);
    CHECK(kit.tckit({"new", "Third", "--statements", "pages", "--lang", "python"}).status == 0);
    const Finished parsed = kit.tckit({"parse", "Third"});
    CHECK(contains(parsed.out, "def of(self, n)"));
    CHECK(contains(parsed.out, "cases/Third/statement.txt\n"));
}

TEST_CASE("a class that only the library knows needs no solution to be parsed") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_STATEMENTS=pages");
    kit.write("pages/1.html", shelved.text());
    for (const bool is_workspace : {false, true}) {
        if (is_workspace) {
            kit.write("solution/Other.py", "");
            kit.write("cases/Third/mine.txt", "6");
        }
        CHECK(contains(kit.tckit({"parse", "Third"}).out, "statement    pages/1.html\n"));
        CHECK(contains(kit.tckit({"check", "Third"}).err,
                       "is missing; `tckit new pages/1.html` writes a stub"));
        CHECK(contains(kit.tckit({"new", "Fourth"}).err, "no page about such a class"));
    }
}

}  // namespace tckit::testing
