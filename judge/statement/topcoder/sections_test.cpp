#include <doctest/doctest.h>

#include "statement/statement.h"
#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

std::string constraints_read(const std::string& list) {
    const Problem problem = problem_with("Constraints\n" + list);
    CHECK((read_statement("f", tidy_statement(problem)).constraints == problem.constraints));
    return joined(problem.constraints, "|");
}

}  // namespace

TEST_CASE("a heading may be in another letter case or wording, or be a bullet") {
    const std::string headings[][3] = {{"notes", "constraints", "examples"},
                                       {"Additional notes:", "Input constraints", "Sample test cases"},
                                       {"Notes", "- Constraints", "- Examples"},
                                       {"[Remarks]", "• input limits:", "4. Examples"},
                                       {"## notes", "## restrictions on the input", "## examples"}};
    for (const auto& [notes, constraints, examples] : headings) {
        const std::string text = joined({notes, "- A relative error of 1e-6 is allowed.", constraints,
                                         "- n is odd.", examples, "1", "Returns: 2"},
                                        "\n");
        INFO(text);
        const Problem problem = problem_with(text, "double f(int n)");
        CHECK((problem.tolerance == 1e-6));
        CHECK(problem.notes.size() == 1);
        CHECK(joined(problem.constraints, "|") == "n is odd.");
        CHECK(values_in(problem.examples) == "1 -> 2.0");
        CHECK(problem.warnings.empty());
    }
}

TEST_CASE("the last word of a wrapped sentence is no heading") {
    CHECK(
        joined(problem_with("NOTES\n-Mind the\nconstraints\n-Be quick.\nCONSTRAINTS\n-n is odd.").constraints,
               "|") == "n is odd.");
    CHECK(
        constraints_read("- n will be no larger than the number that is written in the\n  notes\n- n is odd.")
            .ends_with("in the notes|n is odd."));
}

TEST_CASE("sections may repeat, and stand in any order") {
    CHECK(problem_with("Notes\n- One.\nConstraints\n- n is odd.\nNotes\n- Two.").notes.size() == 2);
    CHECK(problem_with("Examples\n0)\n1\nReturns: 2\nConstraints\n- n is odd.").constraints.size() == 1);
    CHECK(problem_with("", "int f(int n)", "Count.\nConstraints\n- n is odd.").constraints.size() == 1);
}

TEST_CASE("text under an unknown heading is kept as notes, with a warning") {
    const Problem problem =
        problem_with("Hinweise\n- A relative error of 1e-6 is allowed.", "double f(int n)");
    CHECK((problem.tolerance == 1e-6));
    CHECK(problem.warnings.at(0) == "f:4: this is under no heading that is known, so it is read as notes");
}

TEST_CASE("a constraint keeps its powers, its sub-items and its wrapped lines") {
    CHECK(constraints_read("- n ≤ 2×10⁵.\n- Aᵢ ≤ 10⁹.") == "n ≤ 2×10⁵.|Aᵢ ≤ 10⁹.");
    CHECK(constraints_read("- If n is odd, these hold.\n  - n > 2.\n  - n < 9.\n- n > 0.") ==
          "If n is odd, these hold. - n > 2. - n < 9.|n > 0.");
    CHECK(constraints_read("1. n is between 1\nand 5.\n2. n is odd.") == "n is between 1 and 5.|n is odd.");
    CHECK(constraints_read("n is between 1 and\n5, inclusive\nn is odd") ==
          "n is between 1 and 5, inclusive|n is odd");
    CHECK(constraints_read("- Each element of the list will be between zero and N\n- 1, inclusive.")
              .ends_with("N - 1, inclusive."));
}

TEST_CASE("a tidy statement keeps a picture's address") {
    const Problem problem = read_statement("f",
                                           "<p>See <img src='http://example.com/a.png'></p><p>Class: "
                                           "A</p><p>Method signature: int f(int n)</p>");
    CHECK(contains(tidy_statement(problem), "See [picture: http://example.com/a.png]"));
}
