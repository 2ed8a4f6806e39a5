#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "hunt/stress/testing.h"
#include "workspace/selection.h"

namespace tckit::testing {
namespace {

// Runs a hunt that must fail, checks that what it saved fails `check` too, and returns that case.
Case saved_by_stress(const Kit& kit, const std::string& class_name, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"stress", class_name, "--seed", "1", "--count", "3000"});
    const Finished done = kit.tckit(flags);
    INFO(done.out, done.err);
    REQUIRE(done.status == 1);
    CHECK(contains(done.out, "seed 1"));
    CHECK(kit.tckit({"validate"}).status == 0);
    ProblemFolder folder = readable(problem_in(Workspace(kit.path()), class_name));
    REQUIRE(folder.cases.back().name == "stress-1");
    if (folder.cases.back().expected) CHECK(kit.tckit({"check", "--case", "stress-1"}).status == 1);
    return folder.cases.back();
}

}  // namespace

TEST_CASE("stress finds an int overflow and shrinks it") {
    const Kit kit;
    kit.add_problem(list_problem("50"),
                    list_class("unsigned sum = 0; for (int x : a) sum += x; return int(sum);"));
    kit.write("cases/List/reference.cpp", list_class(true_sum));
    CHECK(saved_by_stress(kit, "List").args[0].size() == 3);
    CHECK(kit.tckit({"stress", "List", "--seed", "1"}).status == 1);
    CHECK_FALSE(kit.has("cases/List/stress-2.txt"));
}

TEST_CASE("stress finds a wrong answer on all-negative input and shrinks it") {
    const Kit kit;
    kit.add_problem(list_problem("50"), list_class("a.push_back(0); " + true_max));
    kit.write("cases/List/reference.cpp", list_class(true_max));
    const Case found = saved_by_stress(kit, "List");
    CHECK(found.args[0].integers() == Value::Integers{-1});
    CHECK(found.expected.value_or(Value({Scalar::Long})).integers() == Value::Integers{-1});
}

TEST_CASE("stress finds a slowdown at full size with no reference") {
    const Kit kit;
    kit.add_problem(list_problem("50"),
                    list_class("for (volatile bool stuck = a.size() >= 40; stuck;) continue; return 1;"));
    CHECK(saved_by_stress(kit, "List", {"--time-limit", "0.02"}).args[0].size() == 40);
}

TEST_CASE("an interrupt while shrinking still saves the failure") {
    const Kit kit;
    kit.add_problem(list_problem("50"), "#include <unistd.h>\n" +
                                            list_class("if (a.size() > 9) throw usleep(200000); return 1;"));
    Running stress(kit.invocation({"stress", "List", "--seed", "1"}));
    REQUIRE(eventually([&] { return contains(stress.out_so_far(), "shrinking"); }));
    stress.send(SIGINT);
    CHECK(contains(stress.wait().out, "saved     cases/List/stress-1.txt"));
}

TEST_CASE("stress passes KnightsTour, and finds a wrong tie-break in it") {
    const Kit kit;
    kit.add_knights_tour();
    CHECK(contains(kit.tckit({"stress", "KnightsTour", "--count", "200"}).out,
                   "no failure in 200 inputs, all compared"));

    // The mirror image of the right walk prefers the highest column.
    kit.write("solution/KnightsTour.cpp",
              "#include <algorithm>\n#define KnightsTour Right\n" + kit.read("solution/KnightsTour.cpp") + R"(
        #undef KnightsTour
        struct KnightsTour { int visitedPositions(std::vector<std::string> board) {
            for (auto& row : board) std::reverse(row.begin(), row.end());
            return Right().visitedPositions(board);
        } };)");
    const std::string cells = joined(saved_by_stress(kit, "KnightsTour").args[0].strings(), "");
    CHECK(std::min(std::count(cells.begin(), cells.end(), '*'),
                   std::count(cells.begin(), cells.end(), '.')) <= 6);
}

TEST_CASE(
    "a reference that is slow or crashes on large inputs is skipped, and one that is no use is exit 2") {
    const Kit kit;
    kit.add_problem(list_problem("50"), list_class(true_sum));
    const auto stress_with = [&](const std::string& body) {
        kit.write("cases/List/reference.cpp", list_class(body));
        return kit.tckit({"stress", "List", "--count", "24", "--seed", "1", "--time-limit", "0.1"});
    };
    const Finished partial = stress_with(
        "for (volatile bool stuck = a.size() == 50; stuck;) continue; if (a.size() > 5) __builtin_trap(); " +
        true_sum);
    CHECK(partial.status == 0);
    CHECK(contains(partial.out, "gave no answer to the rest"));
    CHECK(contains(partial.err, "reference.cpp crashed on some inputs"));
    CHECK(contains(stress_with("throw a.size();").err, "nothing was compared"));
    CHECK(contains(stress_with("return a.size() + 1;").err, "reference.cpp is wrong on example 0"));
}

TEST_CASE("a filter keeps illegal inputs out of stress, gen and shrinking, and validate asks it") {
    const Kit kit;
    kit.add_problem(list_problem("50", unreadable),
                    list_class("if (a.size() % 2 == 0 || a.size() > 7) throw 1; return 1;"));
    CHECK(contains(kit.tckit({"gen", "List"}).err, unreadable));
    CHECK(contains(kit.tckit({"gen", "List", "--explain"}).err, "bool valid(vector<int> a)"));

    kit.write("cases/List/filter.cpp",
              "#include <vector>\nbool valid(const std::vector<int>& a) { return a.size() % 4 == 1; }");
    CHECK(saved_by_stress(kit, "List").args[0].size() % 4 == 1);
    kit.write("cases/List/made.txt", kit.tckit({"gen", "List", "--count", "10"}).out);
    CHECK(kit.tckit({"validate"}).out == "List: 12 of 12 cases valid\n");
    kit.write("cases/List/even.txt", "{1, 2}");
    const Finished refused = kit.tckit({"validate"});
    CHECK(refused.status == 1);
    CHECK(contains(refused.out, "even is refused by cases/List/filter.cpp"));
}

TEST_CASE("a filter is asked in batches, and gets a warning if it refuses an example") {
    if (!has_tool("python3", "a filter in Python")) return;
    const Kit kit;
    kit.add_problem(list_problem("50", unreadable), "");
    Invocation words = kit.invocation({"gen", "List", "--count", "100", "--seed", "1", "--json"});
    words.environment.push_back("LOG=" + kit.path("log"));
    kit.write("cases/List/filter.py",
              "import os\ndef valid(a):\n"
              "    with open(os.environ['LOG'], 'a') as log: print(os.getpid(), file=log)\n"
              "    return sum(a) % 5 == 0\n");
    const Finished done = run(words);
    CHECK(distinct_lines(done.out) == 100);
    CHECK(contains(done.err, "filter.py refuses example 0"));
    CHECK(distinct_lines(kit.read("log")) * 5 < lines_of(kit.read("log")).size());

    kit.write("cases/List/filter.py", "def valid(a):\n    return len(a) < 9 or 1 // 0\n");
    CHECK(contains(run(words).err, "filter.py failed on a generated input"));
}

TEST_CASE("a failure that cannot be saved is printed, and then the trouble") {
    const Kit kit;
    kit.write("List.txt", list_problem("50").text());
    kit.write("List.cpp", list_class("if (a.size() % 2 == 1) throw 1; " + true_sum));
    // Permissions would not stop a superuser.
    std::filesystem::create_symlink("nowhere/at/all", kit.path("List.cases"));
    const Finished done = kit.tckit({"stress", "List.cpp", "--seed", "1", "--json"});
    CHECK(done.status == 1);
    CHECK(contains(done.out, R"("verdict": "RE", "args": [[0]])"));
    CHECK(contains(done.out, R"("certain": true, "saved": null)"));
    CHECK(contains(done.err, "a         {0}\n"));
    CHECK(contains(lines_of(done.err).back(), "this input is not saved: "));
}

TEST_CASE("where several answers may be right, one that differs from the reference's is not certain") {
    const Kit kit;
    Statement statement = list_problem("50");
    statement.prose = "Return an element of a. If there are multiple solutions, you may return any of them.";
    statement.examples = {"{1, 2}\nReturns: 1"};
    kit.add_problem(statement, list_class(true_sum));
    kit.write("cases/List/reference.cpp", list_class(true_max));
    const Finished done = kit.tckit({"stress", "List", "--seed", "1", "--count", "50", "--json"});
    CHECK(done.status == 2);
    CHECK(contains(done.out, R"("verdict": "UNSURE")"));
    CHECK(contains(done.out, R"("certain": false)"));
    CHECK(contains(done.err, "new --checker List"));
}

TEST_CASE("a generator mends each input, and may not break the constraints") {
    const Kit kit;
    kit.add_problem(list_problem("50", unreadable), "");
    const auto generator = [&](const std::string& body) {
        kit.write("cases/List/generator.cpp",
                  "#include <random>\n#include <vector>\n"
                  "void generate(std::vector<int>& a, std::mt19937_64& random, double scale) { " +
                      body + " }");
    };
    generator("a = {int(a.size()), int(scale), int(random() % 1000)};");
    const std::vector<std::string> words = {"gen", "List", "--max", "--json", "--seed", "7"};
    const std::string made = kit.tckit(words).out;
    CHECK(made.starts_with("{\"args\": [[50, 1, "));
    CHECK(kit.tckit(words).out == made);
    generator("a.assign(51, scale + random() % 2);");
    CHECK(contains(kit.tckit(words).err,
                   "generator.cpp made an input that breaks \"a will contain between 1 and 50"));
    generator("this does not compile");
    CHECK(kit.tckit({"validate"}).status == 0);
}

}  // namespace tckit::testing
