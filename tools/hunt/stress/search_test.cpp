#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "hunt/stress/testing.h"
#include "process/command.h"

namespace tckit::testing {
namespace {

Statement tiny_problem() {
    return {"List",
            "long of(int[] a)",
            {"{1}\nReturns: 1"},
            {"a will contain between 1 and 3 elements, inclusive.",
             "Each element of a will be between 1 and 4, inclusive."}};
}

const std::string logging_class = "#include <cstdio>\n#include <cstdlib>\n" + list_class(R"(
        FILE* log = fopen(getenv("LOG"), "a");
        for (int x : a) fprintf(log, "%d ", x);
        fputs("\n", log), fclose(log);
        return a[0] % 7;)");

}  // namespace

TEST_CASE("a seed fixes the inputs whatever the number of jobs, and none is run twice") {
    const Kit kit;
    kit.add_problem(list_problem("3"), logging_class);
    const auto logged = [&](const std::string& jobs) {
        Invocation words = kit.invocation({"stress", "List", "--seed", "5", "--count", "400", "-j", jobs});
        words.environment.push_back("LOG=" + kit.path(jobs));
        REQUIRE(run(words).status == 0);
        const std::string log = kit.read(jobs);
        const std::vector<std::string_view> lines = lines_of(log);
        CHECK(lines.size() == 400);
        return std::set<std::string>(lines.begin(), lines.end());
    };
    const std::set<std::string> alone = logged("1");
    CHECK(alone.size() == 400);
    CHECK(logged("7") == alone);
}

TEST_CASE("a small domain is tried to its end, and gen repeats only after that") {
    const Kit kit;
    kit.add_problem(tiny_problem(), list_class(true_sum));
    const std::string out = kit.tckit({"stress", "List", "--seed", "1"}).out;
    CHECK(contains(out, "no failure in 84 inputs"));
    CHECK(contains(out, "exhaustive: that is every legal input"));
    CHECK(distinct_lines(kit.tckit({"gen", "List", "--json", "--seed", "1", "--count", "84"}).out) == 84);
    const std::string more = kit.tckit({"gen", "List", "--json", "--seed", "1", "--count", "100"}).out;
    CHECK(lines_of(more).size() == 100);
    CHECK(distinct_lines(more) == 84);
    const std::string largest =
        kit.tckit({"gen", "List", "--json", "--seed", "1", "--max", "--count", "99"}).out;
    CHECK(distinct_lines(largest) == 64);
    CHECK(std::count(largest.begin(), largest.end(), ',') == 2 * 99);
}

TEST_CASE("no search is called exhaustive within a bound that an example breaks") {
    const Kit kit;
    kit.add_problem(
        {"List", "long of(int n)", {"762476\nReturns: 1"}, {"n will be between 1 and 106, inclusive."}},
        "struct List { long long of(int) { return 1; } };");
    const Finished done = kit.tckit({"stress", "List", "--seed", "1", "--json"});
    CHECK(contains(done.out, R"("exhaustive": false)"));
    CHECK(contains(done.err, "10^6"));
    CHECK_FALSE(contains(done.err, "exhaustive"));
}

TEST_CASE("the summary says what was not tried, and how to get the slowest input again") {
    const Kit kit;
    kit.add_problem(list_problem("50"), list_class("return a.size() > 0;"));
    kit.write("brute.cc", list_class("if (a.size() > 1) throw 0; return 1;"));
    const Finished done = kit.tckit({"stress", "solution/List.cpp", "--reference", "brute.cc", "--seed", "1",
                                     "--count", "150", "--json"});
    INFO(done.out, done.err);
    CHECK(
        done.out.starts_with(R"({"class": "List", "seed": 1, "inputs": 150, "distinct": 150, "compared": )"));
    CHECK(contains(done.out, R"("failure": null)"));
    CHECK(contains(done.err, "run, but never compared: a with over 1 element\n"));
    CHECK(contains(done.err, "all of the answers were the same: `1`"));

    std::vector<std::string> words =
        split_words(std::string(lines_of(done.err.substr(done.err.find("again: ") + 7))[0]));
    words.erase(words.begin());
    const std::string again = kit.tckit(words).out;
    std::string shown;
    for (const char c : again.substr(0, again.find("Returns:")))
        if (c != '{' && c != '}' && c != '\n' && c != ' ') shown += c;
    std::string json = done.out;
    std::erase(json, ' ');
    CHECK(contains(json, R"("slowest":{"args":[[)" + shown + "]]"));
    CHECK(kit.tckit({"stress", "List", "--reference", "missing.cpp"}).status == 2);

    kit.add_problem(list_problem("1,000,000,000"), list_class("return a.size() > 0;"));
    CHECK(contains(kit.tckit({"stress", "List", "--count", "2"}).out,
                   "sizes were capped: a at 2000000 elements"));
}

TEST_CASE(
    "a checker that needs no expected value judges every input, and the other kind is said to be unused") {
    const Kit kit;
    kit.add_problem(list_problem("50"), list_class("a.push_back(0); " + true_max));
    const std::string head = "#include <string>\n#include <vector>\nstd::string check(std::vector<int> a, ";
    kit.write("cases/List/checker.cpp", head + "long long, long long) { return \"no\"; }");
    const Finished unused = kit.tckit({"stress", "List", "--count", "5"});
    CHECK(unused.status == 0);
    CHECK(contains(unused.out, "cases/List/checker.cpp is not used"));

    kit.write("cases/List/checker.cpp",
              head + R"(long long got) { for (int x : a) if (x == got) return ""; return "not in a"; })");
    const Finished used = kit.tckit({"stress", "List", "--seed", "1"});
    CHECK(contains(used.out, "WA, not in a"));
    CHECK(contains(used.out, "\ncases/List/stress-1.txt:2: "));
    CHECK(kit.tckit({"check", "--case", "stress-1"}).status == 1);
}

TEST_CASE("--slowest saves its input in place of an earlier one, but spares a file that was changed") {
    const Kit kit;
    kit.add_problem(list_problem("50"),
                    list_class("for (volatile bool stuck = a.size() >= 40; stuck;) continue; return 1;"));
    const Finished too_slow =
        kit.tckit({"stress", "List", "--slowest", "--seed", "1", "--time-limit", "0.05"});
    CHECK(too_slow.status == 1);
    const std::string first = kit.read("cases/List/slowest.txt");
    CHECK(std::count(first.begin(), first.end(), ',') >= 39);

    kit.add_problem(list_problem("3"), list_class(true_sum));
    const std::vector<std::string> briefly = {"stress", "List", "--slowest", "--seed", "1", "--count", "2"};
    CHECK(kit.tckit(briefly).status == 0);
    CHECK(kit.read("cases/List/slowest.txt").size() < first.size());
    const std::string mine = kit.read("cases/List/slowest.txt") + "Returns: 1\n";
    kit.write("cases/List/slowest.txt", mine);
    CHECK(contains(kit.tckit(briefly).out, "cases/List/slowest-1.txt"));
    CHECK(kit.read("cases/List/slowest.txt") == mine);
}

TEST_CASE("an interrupted climb saves the slowest input so far") {
    const Kit kit;
    const std::string log = kit.write("log", "");
    kit.add_problem(list_problem("3"), logging_class);
    Invocation words = kit.invocation({"stress", "List", "--slowest", "--time", "600", "-j", "1"});
    words.environment.push_back("LOG=" + log);
    Running climb(words);
    REQUIRE(eventually([&] { return lines_of(kit.read("log")).size() > 5; }));
    climb.send(SIGINT);
    CHECK(climb.wait().status == 128 + SIGINT);
    CHECK(kit.has("cases/List/slowest.txt"));
}

}  // namespace tckit::testing
