#include "hunt/grammar/constraints.h"

#include "hunt/grammar/testing.h"
#include "hunt/rules/random.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

std::string detail_for(const char* parameters, const char* sentence, const char* input) {
    const Problem problem = constrained_problem(parameters, {sentence});
    const std::vector<Violation> found = understood(problem).violations(arguments_for(problem, input));
    REQUIRE(found.size() == 1);
    CHECK(found[0].sentence == sentence);
    return found[0].detail;
}

Problem with_example(Problem problem, const char* input) {
    problem.examples.push_back({"example 0", arguments_for(problem, input), std::nullopt, ""});
    return problem;
}

std::string repeated_text(const std::string& part, int times) {
    std::string text;
    while (times-- > 0) text += part;
    return text;
}

}  // namespace

TEST_CASE("a violation says which value is wrong") {
    CHECK(detail_for("int[] A", "Each element of A will be between 1 and 9.", "{1, 10}") == "A[1] is 10");
    CHECK(detail_for("int[] A, int k", "A will contain k elements.", "{7}, 2") == "A has 1 element, k is 2");
    CHECK(detail_for("String[] G", "G will contain only digits.", R"({"12", "3x"})") == "G[1][1] is 'x'");
    CHECK(detail_for("int[] A", "A will contain no duplicates.", "{4, 5, 4}") == "A[0] is 4, A[2] is 4");
    CHECK(detail_for("int[] A", "A will be sorted in ascending order.", "{2, 1}") == "A[0] is 2, A[1] is 1");
    CHECK(detail_for("String[] R",
                     R"(Each element of R will be formatted as "X Y", where X and Y are between 1 and 5.)",
                     R"({"1 2", "3 6"})") == "Y in R[1] is 6");
}

TEST_CASE("the extremes of an array decide a plain bound as its items would") {
    const Problem problem =
        leetcode_problem("int[][] g, int[] a, int k",
                         {"1 <= g.length <= 2", "1 <= g[i].length <= a.length", "-3 <= g[i][j] < 3",
                          "a.length == g.length", "-3 <= a[i] <= k", "k <= 2"});
    const Constraints constraints = understood(problem);
    rules::Random random(1);
    const auto row = [&] {
        Value numbers({Scalar::Int, 1});
        for (std::size_t left = random.one_in(9) ? random.below(4) : 1; left > 0; --left)
            numbers.integers().push_back(static_cast<std::int64_t>(random.below(8)) - 4);
        return numbers;
    };
    int legal = 0;
    for (int round = 0; round < 3000; ++round) {
        Arguments args = {Value({Scalar::Int, 2}), row(), Value({Scalar::Int})};
        for (std::size_t left = random.below(4); left > 0; --left) args[0].values().push_back(row());
        args[2].integers() = {static_cast<std::int64_t>(random.below(4))};
        REQUIRE_MESSAGE(constraints.violations(args).empty() == constraints.allow(args), "round ", round);
        legal += constraints.allow(args) ? 1 : 0;
    }
    CHECK(legal > 100);
}

TEST_CASE("each broken sentence is reported once, in order") {
    const Problem problem = chessboard_problem();
    const auto found = understood(problem).violations(arguments_for(problem, R"({"K.K", "..."})"));
    REQUIRE(found.size() == 3);
    CHECK(found[0].sentence == problem.constraints[0]);
    CHECK(found[1].sentence == problem.constraints[1]);
    CHECK(found[2].sentence == problem.constraints[3]);
}

TEST_CASE("a sentence that is understood only in part is not enforced at all") {
    const Problem problem = constrained_problem("int n", {"n will be between 1 and 9, and will be lucky."});
    const Constraints constraints(problem);
    CHECK_FALSE(constraints.sentences()[0].understood);
    CHECK(constraints.allow(arguments_for(problem, "77")));
}

TEST_CASE("names are shared between sentences, and with the prose") {
    Problem problem = constrained_problem("int[] A, int k", {"k will be between 0 and N-1."});
    CHECK_FALSE(Constraints(problem).sentences()[0].understood);
    SUBCASE("a later sentence") {
        problem.constraints.emplace_back("A will contain N elements.");
    }
    SUBCASE("the prose") {
        problem.description = "There are N towns, where N is the number of elements in A. Visit them.";
    }
    CHECK(understood(problem).allow(arguments_for(problem, "{5, 5}, 1")));
    CHECK_FALSE(understood(problem).allow(arguments_for(problem, "{5, 5}, 2")));
}

TEST_CASE("a slip in a name is corrected only if the parameter is mentioned nowhere") {
    Problem problem = constrained_problem("int n", {"N will be between 1 and 9."});
    CHECK_FALSE(understood(problem).allow(arguments_for(problem, "10")));
    problem.constraints.emplace_back("n will be odd.");
    CHECK_FALSE(Constraints(problem).sentences()[0].understood);
}

TEST_CASE("a parameter may have the name of a word in the grammar") {
    for (const std::string name : {"a", "no", "must", "length", "element", "one", "sum"}) {
        const Problem problem = constrained_problem("int " + name, {name + " will be between 1 and 9."});
        CHECK_FALSE(understood(problem).allow(arguments_for(problem, "10")));
    }
}

TEST_CASE("a reading that an example breaks is dropped, unless it is a plain range") {
    const Problem problem = with_example(
        constrained_problem("String S",
                            {"S will contain only letters.", "S will contain at most 2 characters."}),
        R"("ab.")");
    const Constraints constraints(problem);
    CHECK_FALSE(constraints.sentences()[0].understood);
    CHECK(constraints.sentences()[0].refutation == "in example 0, S[2] is '.'");
    CHECK(constraints.sentences()[1].understood);
    CHECK(constraints.violations(problem.examples[0].args).size() == 1);
}

TEST_CASE("a bound that an example breaks may be a power without its superscript") {
    const Problem problem = constrained_problem("int n", {"n will be between 1 and 106."});
    const Constraints broken(with_example(problem, "762476")), kept(with_example(problem, "106"));
    CHECK(broken.is_too_narrow());
    CHECK(broken.warnings() ==
          std::vector<std::string>{
              "an example breaks \"n will be between 1 and 106.\": in example 0, n is 762476; "
              "if the text has lost its superscripts, the bound may be 10^6"});
    CHECK_FALSE(kept.is_too_narrow());
    CHECK(kept.warnings().empty());
}

TEST_CASE("an assumption holds against an example, and a promise does not") {
    Problem problem = with_example(constrained_problem("int n", {"n will be lucky."}), "9");
    problem.promises = {"n is even.", "n is positive."};
    const Constraints constraints(problem, {"n is prime", "n is happy"});
    const ConstraintReading reading = constraints.reading();
    CHECK(reading.promises[0].refutation == "in example 0, n is 9");
    CHECK(reading.promises[1].rules == std::vector<std::string>{"0 < n"});
    CHECK(constraints.origin_of(3) == Constraints::Origin::Assumption);
    CHECK(reading.warnings ==
          std::vector<std::string>{"an example breaks \"n is prime\": in example 0, n is 9"});
    CHECK_FALSE(constraints.sentences()[4].understood);
    CHECK_FALSE(constraints.is_too_narrow());
    CHECK(constraints.allow(arguments_for(problem, "7")));
    CHECK_FALSE(constraints.allow(problem.examples[0].args));
}

TEST_CASE("an assumption does not take its subject from the last constraint") {
    const std::string vague = "There are no duplicates.";
    const Constraints constraints(constrained_problem("int[] A, int[] B", {"B is sorted.", vague}), {vague});
    CHECK(constraints.sentences()[1].understood);
    CHECK_FALSE(constraints.sentences()[2].understood);
}

TEST_CASE("the examples tell a length from a count of some characters") {
    const Problem problem = constrained_problem("String S", {"S will contain between 1 and 2 digits."});
    CHECK_FALSE(understood(with_example(problem, R"("12")")).allow(arguments_for(problem, R"("1..")")));
    CHECK(understood(with_example(problem, R"(".1.")")).allow(arguments_for(problem, R"("1..")")));
}

TEST_CASE("hostile sentences are left unread") {
    const std::string sentences[] = {
        "n will be between 1 and " + repeated_text("(", 400) + "9" + repeated_text(")", 400),
        "n will be between 1 and " + repeated_text("-", 900) + "9",
        "n will be between 1 and " + repeated_text("min(1, ", 100) + "9",
        repeated_text("each element of ", 60) + "n will be 1",
        repeated_text("if n is 1, then ", 60) + "n will be 1",
        "n will be 1" + repeated_text(" and n will be 1", 100'000),
        "n will be between 1 and 1/0.",
        std::string("n will be \0 \xff '", 15),
        "",
    };
    for (const std::string& sentence : sentences) {
        INFO(sentence.substr(0, 40));
        CHECK_FALSE(Constraints(constrained_problem("int n", {sentence})).sentences()[0].understood);
    }
}

TEST_CASE("bounds are exact at the ends of long, and harmless beyond them") {
    const Problem exact = constrained_problem("long n", {"n will be between -2^63+1 and 2^63-2."});
    CHECK(understood(exact).allow(arguments_for(exact, "9223372036854775806")));
    CHECK_FALSE(understood(exact).allow(arguments_for(exact, "9223372036854775807")));
    CHECK_FALSE(understood(exact).allow(arguments_for(exact, "-9223372036854775808")));
    const Problem vast = constrained_problem("long n", {"n will be between 0 and 10^10^10^10."});
    CHECK(Constraints(vast).allow(arguments_for(vast, "9223372036854775807")));
}

TEST_CASE("sentences past the 200th are listed, but not read") {
    const Constraints constraints(
        constrained_problem("int n", std::vector<std::string>(201, "n will be odd.")));
    CHECK(constraints.sentences()[199].understood);
    CHECK_FALSE(constraints.sentences()[200].understood);
}

TEST_CASE("a sentence's rules are explained in plain words") {
    using Lines = std::vector<std::string>;
    const Constraints roads = understood(roads_problem());
    CHECK(roads.explained(1) == Lines{"size(roads) is between 1 and 50"});
    CHECK(roads.explained(2)[0] == R"(for each i: roads[i] has the form "<U> <V> <NAME>")");
    CHECK(roads.explained(4) == Lines{"for each i: U in roads[i] < V in roads[i]"});
    CHECK(understood(chessboard_problem()).explained(3) ==
          Lines{"count(board[i][j] is 'K', over i and j) = 1"});
    CHECK(understood(tree_problem()).explained(3) ==
          Lines{"size(A) = N - 1", "(A[i], B[i]) over i: these form a tree, of 0 to N - 1"});
}
