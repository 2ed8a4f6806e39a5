#include "report/values.h"

#include <doctest/doctest.h>

#include "base/strings.h"
#include "problem/literal_reader.h"
#include "verdict/compare.h"

namespace tckit {
namespace {

constexpr Type ints = {Scalar::Int, 1};
constexpr Type texts = {Scalar::String, 1};

Value value_from(Type type, const std::string& text) {
    return read_literal(text, type, Dialect::CaseFile).value.value();
}

std::string marked(Type type, const std::string& expected, const std::string& received) {
    const Value right = value_from(type, expected);
    const Value given = value_from(type, received);
    const std::size_t path[] = {first_difference(right, given, {1e-9}).value()};
    return "\n" + joined(side_by_side(right, given, path, topcoder, Style(false)), "\n");
}

std::string counting(int count, int odd_one = -1) {
    std::string text = "{";
    for (int i = 0; i < count; ++i) text += std::to_string(i == odd_one ? -1 : i) + ",";
    return text + "}";
}

}  // namespace

TEST_CASE("a caret marks the first difference, and spaces are visible") {
    CHECK(marked(texts, R"({"ab", "c d", "e"})", R"({"ab", "c d ", "e"})") == R"(
expected  {"ab", "c␣d", "e"}
received  {"ab", "c␣d␣", "e"}
                     ^)");
    CHECK(marked(ints, "{1, 2, 3}", "{1, 2}") == R"(
expected  {1, 2, 3}
received  {1, 2}
               ^)");
    CHECK(marked({Scalar::Double}, "0.12345678", "0.1234568") == R"(
expected  0.12345678
received  0.1234568)");
}

TEST_CASE("a difference deep in a grid is marked, and both grids are drawn") {
    const auto grid = [](const char* last_row) {
        Value rows({Scalar::Int, 2});
        rows.values() = {value_from(ints, "{1, 20}"), value_from(ints, last_row)};
        return rows;
    };
    const std::size_t path[] = {1, 1};
    CHECK("\n" + joined(side_by_side(grid("{30, 4}"), grid("{30, 5}"), path, leetcode, Style(false)), "\n") ==
          R"(
expected  [[1,20],[30,4]]
received  [[1,20],[30,5]]
                      ^
          expected    received
           1 20        1 20
          30  4       30  5)");
}

TEST_CASE("a nested value is shortened at each level, between its items") {
    const auto rows = [](int odd_one) {
        Value value({Scalar::Int, 2});
        value.values().assign(5, value_from(ints, counting(100)));
        value.values()[3] = value_from(ints, counting(100, odd_one));
        return value;
    };
    const std::size_t path[] = {3, 97};
    CHECK("\n" + joined(side_by_side(rows(-1), rows(97), path, leetcode, Style(false)), "\n") == R"(
expected  […,[…,89,90,91,92,93,94,95,96,97,98,99],…]
received  […,[…,89,90,91,92,93,94,95,96,-1,98,99],…]
                                        ^)");
}

TEST_CASE("long values are shortened around the difference") {
    CHECK(marked(ints, counting(100000), counting(100000, 50000)) == R"(
expected  {…, 49996, 49997, 49998, 49999, 50000, 50001, 50002, 50003, 50004, …}
received  {…, 49996, 49997, 49998, 49999, -1, 50001, 50002, 50003, 50004, …}
                                          ^)");
    const std::string side(500, 'a');
    CHECK(marked({Scalar::String}, '"' + side + "b" + side + '"', '"' + side + "c" + side + '"').size() <
          250);
    CHECK(brief(value_from(ints, counting(100000)), 40) == "{0, …} (100000 elements)");
    CHECK(shown(value_from(ints, counting(100000)), false).size() == 7);
}

TEST_CASE("grids stand side by side, with each wrong row marked") {
    CHECK(marked(texts, R"({"#..", ".#.", "..#"})", R"({"#..", ".##"})") == R"(
row       expected  received
0         "#.."     "#.."
1         ".#."     ".##"  <
                       ^
2         "..#"       <)");
}

TEST_CASE("no control character in a value reaches the terminal") {
    Value hostile({Scalar::String});
    hostile.strings() = {"a\033[2J\r\xFF"};
    CHECK(brief(hostile, 40) == R"($"a\x1b[2J\x0d\xff")");
    CHECK_FALSE(contains(joined(shown(hostile, true), ""), "\033"));
    CHECK_FALSE(contains(joined(side_by_side(value_from({Scalar::String}, "\"b\""), hostile,
                                             std::vector<std::size_t>{0}, topcoder, Style(false)),
                                ""),
                         "\033"));
}

}  // namespace tckit
