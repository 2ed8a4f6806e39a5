#include "hunt/grammar/syntax.h"

#include "hunt/grammar/testing.h"
#include "hunt/grammar/wordings.h"

using namespace tckit;
using namespace tckit::testing;

TEST_CASE("a sentence becomes a tree without knowing any problem") {
    const auto tree_of = [](const char* sentence) {
        return printed(grammar::parse(grammar::tokens_of(sentence)).at(0));
    };
    CHECK(tree_of("N will be between 1 and 2*K, inclusive.") == "(is N (between 1 (* 2 K)))");
    CHECK(tree_of("If N is even, A[0] will not exceed 9.") ==
          "(if (is N (multiple 2)) (is (at A 0) (not (> 9))))");
    CHECK(grammar::parse(grammar::tokens_of("will between and")).empty());
}

TEST_CASE("every row's meaning uses only parts that its pattern always keeps") {
    using grammar::Grammar;
    for (const Grammar::Category& category : grammar::english().categories) {
        for (const auto* rows : {&category.openings, &category.extensions}) {
            for (const Grammar::Production& row : *rows) {
                INFO(category.name, ": ", row.meaning);
                char last_part = '0';
                for (std::size_t at = 0, group_end = 0; at < row.steps.size(); ++at) {
                    if (row.steps[at].match == Grammar::Match::Group) group_end = at + row.steps[at].skip;
                    if (row.steps[at].is_kept) ++last_part;
                    REQUIRE_FALSE((row.steps[at].is_kept && at < group_end));
                }
                for (std::size_t at = 1; at < row.meaning.size(); ++at) {
                    if (row.meaning[at - 1] == '$') REQUIRE(row.meaning[at] <= last_part);
                }
            }
        }
    }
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
