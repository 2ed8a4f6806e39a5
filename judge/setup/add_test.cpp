#include <doctest/doctest.h>

#include "testing/kit.h"

namespace tckit::testing {
namespace {

const Statement sum = {
    "Sum", "int of(int a, int b)", {"1\n2\nReturns: 3"}, {"a will be between 0 and 9, inclusive."}};

// With no case on standard input, and an editor that runs this script on the file.
Finished add_by_editor(Kit& kit, const std::string& script) {
    kit.write("my editor", script);
    kit.environment.emplace_back("EDITOR=sh 'my editor'");
    Invocation invocation = kit.invocation({"add", "Sum", "typed"});
    invocation.words.insert(invocation.words.begin(), {"sh", "-c", "\"$@\" </dev/null", "sh"});
    return run(invocation);
}

}  // namespace

TEST_CASE("add saves a case as it was typed") {
    const Kit kit;
    kit.add_problem(sum, "");
    kit.write("cases/Sum/generator.cpp", "not needed, and not C++");
    CHECK(kit.tckit({"add", "Sum", "two words"}, "# title\n4, 5\nReturns: 9\n").status == 0);
    CHECK(kit.read("cases/Sum/two words.txt") == "# title\n4, 5\nReturns: 9\n");
    CHECK(kit.tckit({"add", "Sum"}, "10 1").status == 0);
    CHECK(kit.tckit({"add", "Sum"}, "1 1").status == 0);
    CHECK(kit.read("cases/Sum/case-1.txt") == "10 1");
    CHECK(kit.read("cases/Sum/case-2.txt") == "1 1");
}

TEST_CASE("add keeps what it refuses, and overwrites nothing") {
    const Kit kit;
    kit.add_problem(sum, "");
    const Finished refused = kit.tckit({"add", "Sum", "bad"}, "4\nReturns: 9\n");
    CHECK(refused.status == 2);
    CHECK(contains(refused.err, "stdin:2:1: "));
    CHECK_FALSE(kit.has("cases/Sum/bad.txt"));
    CHECK(kit.read("cases/Sum/bad.draft") == "4\nReturns: 9\n");

    kit.write("cases/Sum/bad.txt", "1 2");
    CHECK(kit.tckit({"add", "Sum", "bad"}, "3 4").status == 2);
    CHECK(kit.read("cases/Sum/bad.txt") == "1 2");
    CHECK(kit.read("cases/Sum/bad-1.draft") == "3 4");
    for (const char* name : {"../outside", "statement", ".hidden"})
        CHECK(kit.tckit({"add", "Sum", name}, "3 4").status == 2);
}

TEST_CASE("add opens the editor, and reopens a draft that was refused") {
    Kit kit;
    kit.add_problem(sum, "");
    CHECK(contains(add_by_editor(kit, "true").err, "nothing is added"));
    CHECK(contains(add_by_editor(kit, "echo 4 >>\"$1\"").err, "kept in cases/Sum/typed.draft"));
    CHECK(add_by_editor(kit, "echo 5 >>\"$1\"").status == 0);
    CHECK(kit.read("cases/Sum/typed.txt") == "4\n5\n");
    CHECK_FALSE(kit.has("cases/Sum/typed.draft"));
}

}  // namespace tckit::testing
