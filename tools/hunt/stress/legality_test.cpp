#include "hunt/stress/legality.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/file.h"
#include "hunt/stress/nearness.h"
#include "hunt/stress/saved_case.h"
#include "hunt/stress/testing.h"
#include "workspace/selection.h"

namespace tckit::testing {
namespace {

using namespace stress;

Statement doubtful_problem() {
    Statement statement = list_problem("50", unreadable);
    statement.examples = {"{31, 72, 15, 48, 90, 26}\nReturns: 282", "{-64, 17, 17, -5}\nReturns: -35"};
    return statement;
}

ProblemFolder folder_of(const Kit& kit) {
    return readable(problem_in(Workspace(kit.path()), "List"));
}

}  // namespace

TEST_CASE("a failure under an unread constraint is doubtful, and stays near a known case") {
    const Kit kit;
    kit.add_problem(doubtful_problem(), list_class("if (a.size() % 2 == 1) throw 1; " + true_sum));
    const Finished done = kit.tckit({"stress", "List", "--seed", "1", "--json"});
    INFO(done.out, done.err);
    CHECK(done.status == 1);
    CHECK(contains(done.out, R"("certain": false, "saved": "cases/List/stress-1.txt")"));
    CHECK(contains(done.out, R"("unchecked": [")" + unreadable));
    CHECK(contains(done.err, "Check it by eye against:\n  - " + unreadable));

    const ProblemFolder folder = folder_of(kit);
    CHECK(folder.cases.back().doubts == std::vector{unreadable});
    CHECK(distance_from(folder.problem.examples, folder.cases.back().args) == 1);

    kit.write("cases/List/filter.cpp",
              "#include <vector>\nbool valid(const std::vector<int>& a) { return a.size() % 4 == 1; }");
    CHECK(contains(kit.tckit({"stress", "List", "--seed", "1", "--json"}).out, R"("certain": true)"));
    CHECK(folder_of(kit).cases.back().doubts.empty());
}

TEST_CASE(
    "an assumption settles a doubt, and check skips the saved case once the statement or a filter does") {
    const Kit kit;
    const std::string even = "a will contain an even number of elements.";
    const std::string solution = list_class("if (a.size() % 2 == 1) throw 1; " + true_sum);
    Statement statement = doubtful_problem();
    kit.add_problem(statement, solution);
    const std::string out = kit.tckit({"stress", "List", "--seed", "1"}).out;
    const std::vector<std::string_view> lines = lines_of(out);
    CHECK(lines[2].starts_with("doubtful RE"));
    CHECK(lines.end()[-2].ends_with(" stress List --seed 1 --assume 'THE RULE'"));
    CHECK(lines.back().ends_with(" new --filter List"));
    CHECK(kit.tckit({"check"}).status == 2);

    const Finished settled = kit.tckit({"stress", "List", "--seed", "1", "--count", "99", "--assume", even});
    CHECK(settled.status == 0);
    CHECK(contains(settled.err, "stress-1 breaks \"" + even));

    const auto check_skips = [&](const std::string& why) {
        for (const char* command : {"check", "pack"}) {
            const Finished done = kit.tckit({command, "List"});
            CHECK(done.status == 0);
            CHECK(contains(done.err, "stress-1 was doubtful, and is skipped: " + why));
        }
        CHECK(kit.has("cases/List/stress-1.txt"));
    };
    statement.constraints.back() = even;
    kit.add_problem(statement, solution);
    check_skips("it breaks \"" + even);

    kit.add_problem(doubtful_problem(), solution);
    REQUIRE(kit.tckit({"new", "--filter", "List", "--lang", "python"}).status == 0);
    CHECK(contains(kit.read("cases/List/filter.py"), "\n#   \"" + unreadable + "\"\n"));
    if (!has_tool("python3", "a filter in Python")) return;
    CHECK(kit.tckit({"check"}).status == 1);
    kit.write("cases/List/filter.py", "def valid(a):\n    return len(a) % 2 == 0\n");
    check_skips("cases/List/filter.py refuses it");
    kit.write("cases/List/mine.txt", "{1, 2, 3}");
    CHECK(kit.tckit({"check"}).status == 1);
}

TEST_CASE("an assumption holds against the examples, and one that is not understood is exit 2") {
    const Kit kit;
    kit.add_problem(doubtful_problem(), list_class("if (a.size() % 2 == 1) throw 1; " + true_sum));
    const std::string few = "a will contain at most 3 elements.";
    const Finished made =
        kit.tckit({"gen", "List", "--max", "--json", "--assume", few, "--assume", "a[0] = 7"});
    CHECK(made.out.starts_with(R"({"args": [[7, )"));
    CHECK(std::count(made.out.begin(), made.out.end(), ',') == 2);
    CHECK(contains(made.err, "an example breaks \"" + few));

    const Finished found = kit.tckit({"stress", "List", "--seed", "1", "--json", "--assume", few});
    CHECK(contains(found.out, R"("assumed": [")" + few));
    CHECK(contains(found.out, R"("certain": false)"));
    CHECK(contains(kit.read("cases/List/stress-1.txt"), " --seed 1 --assume '" + few + "'\n# unchecked: "));

    const Finished refused = kit.tckit({"gen", "List", "--assume", unreadable});
    CHECK(refused.status == 2);
    CHECK(contains(refused.err, unreadable + "\" is not understood"));
}

TEST_CASE("under an unread constraint, an input that the reference refuses is held against nobody") {
    const Kit kit;
    const std::string refusing = list_class("if (a.size() % 2 == 1) throw 1; " + true_sum);
    const std::vector<std::string> words = {"stress", "List", "--seed", "1", "--count", "100", "--loose"};
    kit.add_problem(doubtful_problem(), refusing);
    kit.write("cases/List/reference.cpp", refusing);
    const Finished done = kit.tckit(words);
    CHECK(done.status == 0);
    CHECK(contains(done.out, "inputs that the reference threw or crashed on"));

    kit.add_problem(list_problem("50"), refusing);
    CHECK(kit.tckit(words).status == 1);
}

TEST_CASE("inputs keep the habits of the known cases, until --loose or a case of the user's drops them") {
    const Kit kit;
    Statement statement =
        list_problem("50", "The elements of a will be in the order in which they finished.");
    statement.examples = {"{3, 14, 15, 92, 653}\nReturns: 777", "{-27, 1, 8, 28}\nReturns: 10",
                          "{2, 4, 6}\nReturns: 12"};
    kit.add_problem(
        statement,
        list_class("for (unsigned i = 1; i < a.size(); ++i) if (a[i] < a[i - 1]) throw i; return 1;"));
    std::vector<std::string> words = {"stress", "List", "--seed", "1", "--count", "300"};
    const Finished assuming = kit.tckit(words);
    CHECK(assuming.status == 0);
    CHECK(contains(assuming.out, "--loose drops them"));

    words.emplace_back("--loose");
    CHECK(kit.tckit(words).status == 1);
    words.pop_back();
    CHECK(kit.tckit(words).status == 0);
    kit.write("cases/List/mine.txt", "{9, 5, 700, 1}");
    CHECK(contains(kit.tckit(words).out, "the input of mine: RE"));
}

TEST_CASE("a failure on an example's input is certain, whatever is unread") {
    const Kit kit;
    kit.add_problem(doubtful_problem(), list_class("if (a.size() > 3) throw 1; " + true_sum));
    const Finished done = kit.tckit({"stress", "List", "--seed", "1", "--json"});
    CHECK(contains(done.out, R"("certain": true)"));
    CHECK_FALSE(contains(kit.read("cases/List/stress-1.txt"), unreadable));
}

TEST_CASE("nothing is learnt from a case that stress saved, even once it is renamed") {
    const Kit kit;
    kit.add_problem(doubtful_problem(), "");
    ProblemFolder folder = folder_of(kit);
    Case odd = folder.cases[0];
    odd.args[0].integers() = {7};
    kit.write("cases/List/renamed.txt",
              read_file(save_failure(folder, odd, "WA", "--seed 1", {unreadable}).path));
    save_slowest(folder, odd, {});
    kit.write("cases/List/stress-2.txt", "{8}");
    kit.write("cases/List/illegal.txt", "{2000000000}");
    CHECK(Legality(folder_of(kit), {}).known.size() == 2);
    kit.write("cases/List/mine.txt", "{9}");
    CHECK(Legality(folder_of(kit), {}).known.size() == 3);
}

TEST_CASE("a bound on the answer casts doubt only where the answer is not known to keep it") {
    const Kit kit;
    const std::string fits = "The answer will fit in a 32-bit integer.";
    kit.add_problem(list_problem("50", fits), "");
    const ProblemFolder folder = folder_of(kit);
    const Legality legality(folder, {});
    CHECK(legality.unchecked.empty());
    Case one = folder.cases[0];
    CHECK(legality.doubts_about(one, true).empty());
    one.expected->integers() = {1'000'000'000};
    CHECK(legality.doubts_about(one, true) == std::vector{fits});
    CHECK(legality.doubts_about(one, false).empty());
    one.expected.reset();
    CHECK(legality.doubts_about(one, false) == std::vector{fits});
}

TEST_CASE("stress and gen go on beside a case file that cannot be read") {
    const Kit kit;
    kit.add_problem(list_problem("50"), list_class(true_sum));
    kit.write("cases/List/new.txt", "");
    CHECK(kit.tckit({"gen", "List"}).status == 0);
    CHECK(kit.tckit({"stress", "List", "--count", "3"}).status == 0);
}

}  // namespace tckit::testing
