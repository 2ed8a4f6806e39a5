#include "statement/wording.h"

#include <doctest/doctest.h>

#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

Problem problem_saying(const std::string& prose) {
    return problem_with("", "double f(int n)", prose);
}

}  // namespace

TEST_CASE("a tolerance is read in any notation") {
    for (const std::string number : {"1e-6", "1.0E-06", "0.000001", "10^-6", "10^(-6)", "10-6", "10 −6"})
        CHECK((problem_saying("A relative error of\n" + number + " is allowed.").tolerance == 1e-6));
}

TEST_CASE("a small number in the story is no tolerance") {
    CHECK_FALSE(problem_saying("The gauge is accurate to 0.01 bar.").tolerance.has_value());
    CHECK((problem_saying("Return the ships within 0.05 miles. The absolute error must be below 1e-7.")
               .tolerance == 1e-7));
    CHECK_FALSE(problem_with("Notes\n- A relative error of 1e-6 is allowed.").tolerance.has_value());
}

TEST_CASE("limits in the prose are the judge's, not the story's") {
    CHECK((problem_saying("Note the unusual time limit: 2.5 seconds.").limits.time_s == 2.5));
    CHECK((problem_saying("The memory limit for this problem is 1 GB.").limits.memory_mb == 1024));
    CHECK_FALSE(problem_saying("Each runner has a time limit of 30 seconds.").limits.time_s.has_value());
}

TEST_CASE("the prose may accept several answers") {
    for (const char* prose : {"If there are several, you may return\nany of them.",
                              "Any valid solution will be accepted.", "A special checker tests the result."})
        CHECK(problem_saying(prose).several_answers);
    for (const char* prose : {"Return the smallest.", "She does not return any books.",
                              "You may return any value with a relative error below 1e-9."})
        CHECK_FALSE(problem_saying(prose).several_answers);
}
