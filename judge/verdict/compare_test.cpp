#include "verdict/compare.h"

#include <doctest/doctest.h>

#include <cmath>

#include "problem/literal_reader.h"

namespace tckit {
namespace {

std::string difference_of(Type type, std::string_view expected, std::string_view received) {
    const Value right = read_literal(expected, type, Dialect::CaseFile).value.value();
    const Value given = read_literal(received, type, Dialect::CaseFile).value.value();
    const std::optional<Difference> difference = difference_between(right, given, {1e-9});
    return difference ? difference->words : "same";
}

std::string json_difference(Type type, std::string_view expected, std::string_view received,
                            AnyOrder any_order = {}) {
    const Value right = read_literal(expected, type, Dialect::Json).value.value();
    const Value given = read_literal(received, type, Dialect::Json).value.value();
    const std::optional<Difference> difference =
        difference_between(right, given, {1e-5}, any_order, leetcode);
    if (difference && difference->is_only_order) return "unsure";
    return difference ? difference->words : "same";
}

}  // namespace

TEST_CASE("a double passes within either tolerance, on both sides of zero") {
    CHECK(doubles_match(5.0E8, 500000000.25, {1e-9}));
    CHECK(doubles_match(-5.0E8, -500000000.25, {1e-9}));
    CHECK(doubles_match(0.0, 1e-12, {1e-9}));
    CHECK(doubles_match(0.0, -0.0, {1e-9}));
    CHECK_FALSE(doubles_match(5.0E8, 500000000.75, {1e-9}));
    CHECK_FALSE(doubles_match(0.0, 1e-9, {1e-9}));
    CHECK_FALSE(doubles_match(-2.25, 2.25, {1e-9}));
    CHECK_FALSE(doubles_match(0.12345678, 0.1234568, {1e-9}));
    CHECK(doubles_match(0.12345678, 0.1234568, {1e-6}));
}

TEST_CASE("NaN matches only NaN, and an infinity only itself") {
    CHECK(doubles_match(NAN, NAN, {1e-9}));
    CHECK(doubles_match(INFINITY, INFINITY, {1e-9}));
    CHECK_FALSE(doubles_match(0.0, NAN, {1e-9}));
    CHECK_FALSE(doubles_match(NAN, 0.0, {1e-9}));
    CHECK_FALSE(doubles_match(INFINITY, -INFINITY, {1e-9}));
    CHECK_FALSE(doubles_match(1.7976931348623157e308, INFINITY, {1e-9}));
}

TEST_CASE("a result is rounded to 12 digits first, unless the tolerance is finer than that allows") {
    CHECK(doubles_match(1.000000000002, 1.000000001004, {1e-9}));  // off by 1.002e-9 until rounded
    CHECK(doubles_match(1.23456789012345, 1.23456789012346, {1e-13}));
}

TEST_CASE("a difference in a nested value has its path") {
    CHECK(json_difference({Scalar::Int, 3}, "[[[1]],[[2],[3,4]]]", "[[[1]],[[2],[3]]]") ==
          "first difference at [1][1][1]; expected 2 elements in [1][1], received 1");
    CHECK(json_difference({Scalar::String, 2}, R"([["ab"]])", R"([["ac"]])") ==
          "first difference at [0][0], offset 1");
    CHECK(json_difference({Scalar::Double, 2}, "[[1.0]]", "[[1.000001]]") == "same");
    CHECK(json_difference({Scalar::TreeNode}, "[]", "[1]") == "first difference at root");
    CHECK(json_difference({Scalar::TreeNode}, "[1,null,2,3]", "[1,null,2,4]") ==
          "first difference at root.right.left");
    CHECK(json_difference({Scalar::TreeNode, 1}, "[[1]]", "[[1,null,2]]") ==
          "first difference at [0], root.right");
}

TEST_CASE("a free outer order frees no other, and counts repeats") {
    CHECK(json_difference({Scalar::Int, 2}, "[[1,2],[],[1]]", "[[1],[1,2],[]]", {Order::Free}) == "same");
    CHECK(json_difference({Scalar::Double, 1}, "[1.0,2.0]", "[2.000001,1.0]", {Order::Free}) == "same");
    CHECK(json_difference({Scalar::Int, 2}, "[[1,2]]", "[[2,1]]", {Order::Free}) ==
          "in any order, [1,2] is missing and [2,1] is one too many");
    CHECK(json_difference({Scalar::Int, 1}, "[1,2]", "[2,1,2]", {Order::Free}) ==
          "in any order, 2 is one too many");
    CHECK(json_difference({Scalar::String}, R"("ab")", R"("ba")", {Order::Free}) != "same");
}

TEST_CASE("each level's order is fixed, free or unsettled") {
    using enum Order;
    const auto judged = [](std::string_view received, AnyOrder any_order) {
        const std::string words = json_difference({Scalar::Int, 2}, "[[1,2],[4,3]]", received, any_order);
        return words == "same" || words == "unsure" ? words : "wrong";
    };
    for (const Order outer : {Fixed, Unsettled, Free}) {
        for (const Order inner : {Fixed, Unsettled, Free}) {
            const auto by = [](Order order) {
                return order == Free ? "same" : order == Fixed ? "wrong" : "unsure";
            };
            CHECK(judged("[[4,3],[1,2]]", {outer, inner}) == by(outer));
            CHECK(judged("[[2,1],[3,4]]", {outer, inner}) == by(inner));
            CHECK(judged("[[3,4],[2,1]]", {outer, inner}) == by(std::min(outer, inner)));
            for (const char* other : {"[[1,3],[4,2]]", "[[1,2],[4,3],[2,1]]", "[[1,2,2],[4,3]]", "[]"})
                CHECK(judged(other, {outer, inner}) == "wrong");
        }
    }
    CHECK(json_difference({Scalar::String, 2}, R"([["b","a"],["c"]])", R"([["c"],["a","b"]])",
                          {Free, Free}) == "same");
    CHECK(json_difference({Scalar::Int, 2}, "[[1,2],[3]]", "[[2,1],[4]]", {Fixed, Free}) ==
          "first difference at index 1, in any order within it");
}

TEST_CASE("an absolute tolerance allows for the rounding of a printed example, and for no more") {
    Problem problem;
    problem.signature.site = &leetcode;
    CHECK_FALSE(doubles_match(10000, 10000.09, tolerance_of(problem)));
    CHECK_FALSE(doubles_match(0.5, 0.50002, tolerance_of(problem)));
    CHECK(doubles_match(0.5, 0.50001, tolerance_of(problem)));
    CHECK(doubles_match(3e14, 3e14 + 0.0625, tolerance_of(problem)));
    problem.tolerance = 1e-6;
    CHECK(doubles_match(30.66667, 92.0 / 3, tolerance_of(problem)));
    CHECK_FALSE(doubles_match(92.0 / 3, 30.66667, tolerance_of(problem)));
    problem.names_relative_error = true;
    CHECK(doubles_match(10000, 10000.009, tolerance_of(problem)));
}

TEST_CASE("a difference is placed exactly") {
    CHECK(difference_of({Scalar::Long, 1}, "{9007199254740993}", "{9007199254740992}") ==
          "first difference at index 0");
    CHECK(difference_of({Scalar::String, 1}, R"({"ab", "cd"})", R"({"ab", "cd "})") ==
          "first difference at index 1, offset 2");
    CHECK(difference_of({Scalar::String, 1}, "{}", R"({""})") ==
          "first difference at index 0; expected 0 elements, received 1");
    CHECK(difference_of({Scalar::Double}, "2.0", "2.5") ==
          "absolute error 0.5, relative 0.25; the tolerance is 1e-09");
    CHECK(difference_of({Scalar::Double, 1}, "{1.0, 2.0}", "{1.0000000001, 2.0}") == "same");
}

}  // namespace tckit
