#include <doctest/doctest.h>

#include "statement/testing.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

constexpr Type a_list{Scalar::Int, 1};
constexpr Type some_rows{Scalar::Int, 2};

Problem page_saying(const std::string& story, Type result, const std::string& output) {
    return read_statement("p",
                          "The lamps of a town are given to you here. " + story +
                              "\n\nExample 1:\nInput: n = 1\nOutput: " + output + "\n",
                          {"Solution", {{"f", {{"n", {}}}, result}}});
}

// The outer and the inner order, and then a + for several answers.
std::string freedom(const std::string& story, Type result = a_list, const std::string& output = "[]") {
    const Problem problem = page_saying(story, result, output);
    const auto word = [](Order order) {
        return order == Order::Free ? "free" : order == Order::Fixed ? "fixed" : "unsettled";
    };
    return word(problem.any_order.outer) +
           (result.depth > 1 ? std::string(" ") + word(problem.any_order.inner) : "") +
           (problem.several_answers ? "+" : "");
}

}  // namespace

TEST_CASE("an order is free only where the words are about the result") {
    for (const char* story :
         {"Return the lit ones in any order.", "The lamps may be returned in any order.",
          "你可以按任意顺序返回答案。", "You can return the answer in any order you like.",
          "Return the lit ones. The order that they are returned in does not matter.",
          "The order of the output is not important.", "Return the lit ones. Any order is accepted.",
          "Return the pairs with the same height in any order.",
          "Return the words that can be made, in any order.",
          "Never list the same lamp twice, and the lamps may be returned in any order.",
          "If there is a tie, return all the tallest in any order.", "Return all the lamps that are lit.",
          "Find all the lit ones, in any order."}) {
        INFO(story);
        CHECK(freedom(story) == "free");
    }
    for (const char* story :
         {"Light the lamps in any order. Return their costs.",
          "Light the lamps in any order, and return their costs.",
          "Return the row. Joining the lamps in any arbitrary order will lead to the same result.",
          "Return the row, as joining them in any order gives the same result.",
          "Return answer, where answer[i] is the number of words made of sign i's letters in any order.",
          "Return all the values, where ans[i] is the height of lamp i.",
          "Return all the lit lamps, sorted by their height.", "Return all the answers to the queries."}) {
        INFO(story);
        CHECK(freedom(story) == "fixed");
    }
    for (const char* story :
         {"Return them by distance, in any order that satisfies this.",
          "Return them by height. Lamps of the same height may be returned in any order.",
          "Return them by height. Ties may be broken in any order.",
          "Return them sorted by height. Otherwise return them in any order.",
          "Return them by height. The order of equal lamps in the answer does not matter.",
          "Return the words that can be made using the letters in any order.",
          "Return ans, where ans[i] is a height. Return it in any order.",
          "Return them in any order, as long as lit ones lead.",
          "Return the row after applying the switches in any order.",
          "Return all the lit numbers in the range.", "Return the names that are lit.",
          "Return all the running sums.", "Return all the lamps that are lit in each round.",
          "Return the row. The order of the operations does not matter to the result.",
          "Return the lit ones. The order does not matter."}) {
        INFO(story);
        CHECK(freedom(story) == "unsettled");
    }
    CHECK(problem_with("", "int[] f(int n)", "You may return them in any order.").any_order.outer ==
          Order::Free);
    CHECK(problem_with("", "int[] f(int n)", "Return all the lit lamps.").any_order == AnyOrder());
}

TEST_CASE("the order within a row is free only if a row is a set") {
    CHECK(freedom("Return all the subsets that light it.", some_rows) == "free free");
    CHECK(freedom("Group the lamps by height. Return the answer in any order.", some_rows) == "free free");
    CHECK(freedom("Return a list of groups of paths, in any order.", some_rows) == "free free");
    CHECK(freedom("Return all the paths, in any order.", some_rows) == "free fixed");
    CHECK(freedom("Return the corners of each group of lamps, in any order.", some_rows) == "free fixed");
    CHECK(freedom("Return all the combinations, in any order.", some_rows, "[[1,2],[2,1]]") == "free fixed");
    CHECK(freedom("Return the subsets in any order. Each must be sorted.", some_rows) == "free fixed");
    CHECK(freedom("Return all the triplets of indices.", some_rows) == "free unsettled");
    CHECK(freedom("Return ans, where ans[i] is lamp i's wires in any order.", some_rows) ==
          "fixed unsettled");
    CHECK(freedom("Return ans, where ans[i] = [x, y] is lit. Return it in any order.", some_rows) ==
          "free fixed");
    CHECK(freedom("Return the wired pairs in any order.", some_rows) == "free unsettled");
    CHECK(freedom("The lamps in each street may be returned in any order.", some_rows) == "fixed free");
}

TEST_CASE("an explanation's other answer shows how far answers may differ") {
    const auto with_other = [](const std::string& other) {
        return freedom("Return the wires in any order.", some_rows,
                       "[[1,2],[3,4]]\nExplanation: " + other + " is also accepted.");
    };
    CHECK(with_other("[[3,4],[1,2]]") == "free fixed");
    CHECK(with_other("[[2,1],[3,4]]") == "free free");
    CHECK(with_other("[[1,3],[2,4]]") == "free fixed+");
    CHECK(freedom("Return the row.", a_list, "[1]\nExplanation: [2] is also a valid answer.") == "fixed+");
    CHECK(freedom("Return the row.", a_list, "[1]\nExplanation: There are no other valid answers.") ==
          "fixed");
    CHECK(freedom("Return its length.", {}, "2\nExplanation: \"ab\" is also a correct answer.") == "fixed");
    CHECK(freedom("Return a lit lamp.", {}, "2\nExplanation: 3 is also a correct answer.") == "fixed+");
    CHECK(freedom("Return \"Yes\" if it can be lit.", {Scalar::String},
                  "\"Yes\"\nExplanation: Another valid solution is to wait.") == "fixed");
}

TEST_CASE("an error is relative only where the page says so") {
    const Problem absolute =
        page_saying("Answers within 10-6 of the truth are accepted.", {Scalar::Double}, "0.5");
    CHECK((absolute.tolerance == 1e-6 && !absolute.names_relative_error && !absolute.several_answers));
    CHECK(page_saying("The absolute or relative error may be 10^-5.", {Scalar::Double}, "0.5")
              .names_relative_error);
    CHECK_FALSE(page_saying("Keep their relative order. Answers within 10^-5 pass.", {Scalar::Double}, "0.5")
                    .names_relative_error);
}
