#include <doctest/doctest.h>

#include "statement/statement.h"
#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

// "3 64 -", with a ! for each warning. A tidy statement must give the same.
std::string limits_read(const std::string& below, const std::string& above = "",
                        const std::string& last = "") {
    const Problem problem =
        problem_with(below + "\nExamples\n0)\n1\nReturns: 1\n" + last, "int f(int n)", above);
    CHECK((read_statement("f", tidy_statement(problem)).limits == problem.limits));
    const auto shown = [](std::optional<double> size) { return size ? with_digits(*size, 6) : "-"; };
    const auto& [time, memory, stack] = problem.limits;
    return shown(time) + " " + shown(memory) + " " + shown(stack) + std::string(problem.warnings.size(), '!');
}

}  // namespace

TEST_CASE("a row of limits is read in any unit and spelling") {
    for (const std::string row :
         {"Time limit: 3 seconds", "Time limit (ms): 3000", "time limit 3s", "- Time Limit [sec] = 3,0",
          "TL: 3s", "Time limit (s)\n3.000", "Max execution time: 3,000 ms per test", "3 seconds",
          "The time limit is three seconds.", "Time limit (s): 840\nCPU time: 0.05 min"}) {
        INFO(row);
        CHECK(limits_read("Limits\n" + row) == "3 - -");
        CHECK(limits_read(row) == "3 - -");
    }
    for (const std::string row : {"Memory limit: 1024 MB", "Memory limit: 1 GB", "Memory limit (MB): 1 024",
                                  "Memory (MiB): 1,024", "1GB", "RAM - 1048576 kB", "Memory limit: 1024"}) {
        INFO(row);
        CHECK(limits_read("limits\n" + row) == "- 1024 -");
    }
    CHECK(limits_read("Limits: 2.5 s, 64 MB; stack size 8M") == "2.5 64 8");
}

TEST_CASE("a row of limits that has no one meaning is refused") {
    for (const std::string row :
         {"Time limit: 3000", "Time limit: 3 hours", "Time limit (s): 2,000", "Time limit: -1 s",
          "Time limit: 64 MB", "Time limit: none", "Time limit: 2-3 s", "Time limit: 1 min 30 s",
          "Memory limit: 1.024 MB", "Memory limit: 2^8 MB", "Memory limit (MB): 10 24", "Memory limit: 2",
          "Speicher: 64 MB", "Time limit (s): 2\nTime limit: 5 s"}) {
        INFO(row);
        CHECK(refusal([&] { problem_with("Limits\n" + row); }).starts_with("f:"));
    }
}

TEST_CASE("a user's notes below the definition are no limits") {
    for (const std::string note : {"Time: 15 min", "Memory: O(n)", "Solved in 20 minutes"})
        CHECK(limits_read(note).starts_with("- - -!"));
}

TEST_CASE("limits are read from the prose") {
    CHECK(limits_read("", "Note the unusual time limit: 2.5 seconds.") == "2.5 - -");
    CHECK(limits_read("", "The memory limit for this problem is 1,024 MB.") == "- 1024 -");
    CHECK(limits_read("", "The time limit is 500 milliseconds and the memory limit 1 GiB.") == "0.5 1024 -");
    CHECK(limits_read("", "This problem has a 3-second time limit.") == "3 - -");
    CHECK(limits_read("", "Your solution must finish within 4 seconds. Your code may use at most 32 MB.") ==
          "4 32 -");
    CHECK(limits_read("Constraints\n- Time limit: 3 s\n- Memory limit: 64 MB") == "3 64 -");
}

TEST_CASE("limits may be typed above the title or below the examples") {
    CHECK(limits_read("", "Time limit: 3 s\nProblem Statement\nCount.") == "3 - -");
    CHECK(limits_read("", "", "Memory limit: 64 MB") == "- 64 -");
    CHECK(limits_read("", "", "Why.\n\nLimits\n3 s") == "3 - -");
}

TEST_CASE("prose that may give a limit, and is not read, is warned of") {
    for (const std::string prose :
         {"Each runner has a time limit of 30 seconds.", "The time limit went from 2 s to 5 s.",
          "The memory limit is 1.024 MB.", "Mind the unusual time limit.", "Say that time limit = 5.",
          "You have 64 MB of memory."}) {
        INFO(prose);
        CHECK(limits_read("", prose) == "- - -!");
        CHECK(limits_read("Time limit: 2 s\nMemory limit: 64 MB", prose) == "2 64 -");
    }
    CHECK(limits_read("",
                      "Stack size: 4. Watch out for the time limit. Your program finds how far he runs in 5 "
                      "seconds.") == "- - -");
}
