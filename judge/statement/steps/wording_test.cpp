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
    for (const std::string number :
         {"1e-6", "1.0E-06", "0.000001", "10^-6", "10^(-6)", "10-6", "10 −6", "10⁻⁶", "1 × 10^-6", "0.0001%"})
        CHECK((problem_saying("A relative error of\n" + number + " is allowed.").tolerance == 1e-6));
}

TEST_CASE("a tolerance keeps its factor") {
    CHECK((problem_saying("The absolute error may be 5*10^-7.").tolerance == 5e-7));
}

TEST_CASE("a small number in the story is no tolerance") {
    CHECK_FALSE(problem_saying("The gauge is accurate to 0.01 bar.").tolerance.has_value());
    CHECK((problem_saying("Return the ships within 0.05 miles. The absolute error must be below 1e-7.")
               .tolerance == 1e-7));
    CHECK_FALSE(problem_with("Notes\n- A relative error of 1e-6 is allowed.").tolerance.has_value());
}

TEST_CASE("the prose may accept several answers") {
    for (const char* prose : {"If there are several, you may return\nany of them.",
                              "Any valid solution will be accepted.", "A special checker tests the result."})
        CHECK(problem_saying(prose).several_answers);
    for (const char* prose : {"Return the smallest.", "She does not return any books.",
                              "You may return any value with a relative error below 1e-9."})
        CHECK_FALSE(problem_saying(prose).several_answers);
}

TEST_CASE("a choice that is the reader's, about the result, allows several answers") {
    const auto allows = [](const std::string& prose) {
        return problem_with("", "int[] f(int n)", prose).several_answers;
    };
    for (const std::string prose :
         {"Return a int[] that will describe any one best layout.", "Describe any one best layout.",
          "Return the order. If there are several, choose any one of them.",
          "If there are multiple such graphs, you may choose any of them.",
          "Find any sequence of moves that sorts the row, and return it.",
          "Any sequence of moves that sorts the row will be accepted.",
          "Your task is to produce any sequence of moves that wins.",
          "Return a int[] containing any valid order.",
          "Return a path. In case of a tie, any of them is fine.",
          "Some tests have more than one correct output."}) {
        INFO(prose);
        CHECK(allows(prose));
    }
    for (const std::string prose :
         {"If there are several, he may choose any one of them. Return the piles.",
          "If several bags tie, pick any one of them. Halve it. Do so again. Return the bags.",
          "You may choose any cell to start from. Return the best scores.",
          "Return the costs. Any coin is worth one.",
          "Find any order that works. Return the lexicographically first.",
          "If there are multiple correct answers, return the shortest."}) {
        INFO(prose);
        CHECK_FALSE(allows(prose));
    }
}
