// Each sentence comes with an input that just keeps it and one that just breaks it.
#include "hunt/grammar/testing.h"
#include "hunt/inputs/generator.h"

using namespace tckit;
using namespace tckit::testing;

namespace {

struct Reading {
    const char* sentence;
    const char* keeps;
    const char* breaks;
};

// What is understood must also be generated.
void check_readings(const char* parameters, std::initializer_list<Reading> readings) {
    for (const Reading& reading : readings) {
        INFO(std::string(reading.sentence));
        const Problem problem = constrained_problem(parameters, {reading.sentence});
        const Constraints constraints = understood(problem);
        CHECK(constraints.allow(arguments_for(problem, reading.keeps)));
        CHECK_FALSE(constraints.allow(arguments_for(problem, reading.breaks)));
        inputs::Generator generator(constraints, 1);
        CHECK(constraints.allow(generator.fresh(0.3).value()));
        CHECK(constraints.allow(generator.fresh(1).value()));
    }
}

}  // namespace

// clang-format off
TEST_CASE("sentences about numbers") {
    check_readings("long n, int k", {
        {"n will be between -1,000 and 1,000,000, inclusive.", "1000000, 0", "1000001, 0"},
        {"n is between 1 and 10^18 inclusive", "1000000000000000000, 0", "1000000000000000001, 0"},
        {"n will be between 1 and 2,000,000,000 (2*10^9).", "2000000000, 0", "2000000001, 0"},
        {"n will be between 0 and k, exclusive.", "1, 2", "0, 2"},
        {"n will be between 0, inclusive, and k, exclusive.", "0, 2", "2, 2"},
        {"n will be in the range 1-50.", "50, 0", "51, 0"},
        {"n and k will each be at least 2 and at most 4.", "2, 4", "2, 5"},
        {"k will be between 0 and n(n-1)/2.", "4, 6", "4, 7"},
        {"k will be between 1 and min(n, 5).", "9, 5", "9, 6"},
        {"1 <= k < n <= 9", "9, 8", "8, 8"},
        {"n will be -1 or between 5 and 9.", "-1, 0", "0, 0"},
        {"n will be an odd integer between 1 and 9.", "9, 0", "8, 0"},
        {"n will be a prime number.", "97, 0", "91, 0"},
        {"n will be a power of two.", "64, 0", "48, 0"},
        {"n will be divisible by k.", "12, 4", "12, 5"},
        {"n and k will be relatively prime.", "9, 4", "9, 6"},
        {"The product of n and k will not exceed 12.", "3, 4", "13, 1"},
        {"n and k will not both be 0.", "0, 1", "0, 0"},
        {"At least one of n and k will be positive.", "0, 1", "0, 0"},
        {"If n is 1, then k will be 2.", "3, 3", "1, 3"},
        {"(n, k) will not be the same cell as (1, 2).", "1, 3", "1, 2"},
        {"There will be no loop (i.e., n will not equal k).", "1, 2", "2, 2"},
        {"n will be less than k (that is, the trip is not empty).", "1, 2", "2, 2"},
        {"n will be between 1 and 2^10 = 1024, inclusive.", "1, 0", "1025, 0"},
        {"n will be between 1 and 10⁹.", "1000000000, 0", "1000000001, 0"},
        {"n will be between 1 and 2×10⁵.", "200000, 0", "200001, 0"},
        {"n will be between 1 and 1 000 000 000.", "1000000000, 0", "1000000001, 0"},
        {"n^k (where '^' denotes exponentiation) will be at most 1000.", "10, 3", "10, 4"},
        {"n will not be divisible by 2 or 5.", "3, 0", "15, 0"},
        {"n will be a perfect square.", "49, 0", "50, 0"},
        {"k will be between 1 and log_2(n).", "15, 3", "15, 4"},
        {"n will have at most 3 digits.", "999, 0", "1000, 0"},
        {"n will not contain the digit zero.", "123456789123456789, 0", "123456789023456789, 0"},
        {"The sum of the digits of n will be at most 10.", "91, 0", "92, 0"},
        {"n and k will satisfy 1 <= n < k <= 10^18.", "1, 2", "2, 2"},
        {"k will contain between 1 and 50.", "0, 50", "0, 51"},
        {"All parameters will be between 1 and 5.", "1, 5", "1, 6"},
    });
    check_readings("double p", {
        {"p will be between .01 and 1e3, inclusive.", "0.01", "0.0099"},
        {"p will be strictly between 0 and 1.", "0.999999", "1.0"},
    });
}

TEST_CASE("sentences about arrays") {
    check_readings("int[] A", {
        {"A will contain between 1 and 2 elements, each between 3 and 4.", "{3, 4}", "{3, 5}"},
        {"A will have an even number of elements.", "{}", "{1}"},
        {"Each element of A will be 0, 1 or 5.", "{0, 5}", "{2}"},
        {"For each i, A[i] will be between 0 and i.", "{0, 1, 0}", "{0, 2, 0}"},
        {"The first and last elements of A will be 0.", "{0, 1, 0}", "{0, 0, 1}"},
        {"No two elements of A will be equal.", "{1, 2}", "{1, 2, 1}"},
        {"A will be sorted in non-decreasing order.", "{1, 1}", "{2, 1}"},
        {"A will be in strictly decreasing order.", "{2, 1}", "{1, 1}"},
        {"A[i] will be less than A[i+1] for all valid i.", "{1, 2}", "{2, 2}"},
        {"The elements of A will sum to 20.", "{15, 5}", "{15, 6}"},
        {"A will contain -1 exactly once.", "{3, -1}", "{-1, -1}"},
        {"At least one element of A will be greater than 7.", "{1, 8}", "{7, 7}"},
        {"A will contain at least one non-zero element.", "{0, -1}", "{0, 0}"},
        {"A will be a permutation of {0, 1, ..., N-1}, where N is the length of A.", "{1, 0}", "{1, 2}"},
        {"A will contain at least one 0.", "{1, 0}", "{1}"},
        {"A will not contain 0.", "{1}", "{1, 0}"},
        {"A contains 1-2 elements.", "{1, 2}", "{}"},
        {"A will contain at most 3 distinct values.", "{1, 2, 3, 3}", "{1, 2, 3, 4}"},
        {"A will contain at least 2 different elements.", "{1, 1, 2}", "{1, 1}"},
        {"Each value will appear in A at most twice.", "{1, 1, 2}", "{1, 1, 1}"},
        {"Each integer between 1 and 2 will occur exactly twice in A.", "{1, 2, 2, 1}", "{1, 2, 2, 2}"},
        {"Each number from 1 to 2 will appear in A at least once.", "{2, 7, 1}", "{2, 7}"},
        {"Each element of A will be greater than the previous one.", "{1, 2}", "{2, 2}"},
        {"Consecutive elements of A will differ by at most 5.", "{1, 6, 11}", "{7, 1}"},
        {"Any two elements of A will differ by at least 2.", "{1, 5, 3}", "{1, 5, 2}"},
        {"A[0] will be -1, and all other elements of A will be positive.", "{-1, 1}", "{-1, 0}"},
        {"The product of the elements of A will not exceed 1000.", "{10, 100}", "{11, 91}"},
        {"The largest element of A will be 9.", "{9, 1}", "{8, 1}"},
        {"A will contain N(N-1)/2 elements, where N is between 2 and 9.", "{1, 2, 3}", "{1, 2}"},
        {"A will contain an even number of elements between 2 and 50.", "{0, 99}", "{}"},
        {"The sixth element of A will be 0.", "{1, 1, 1, 1, 1, 0}", "{0, 0, 0, 0, 0, 1}"},
        {"Each element of A will be less than N, where 2N is the number of elements in A.", "{0, 0}", "{0, 1}"},
    });
    check_readings("int[] x, int[] y", {
        {"x and y will contain the same number of elements.", "{1}, {2}", "{1}, {}"},
        {"y will contain one less element than x.", "{1}, {}", "{1}, {2}"},
        {"x will not contain more elements than y.", "{1}, {2}", "{1}, {}"},
        {"Element i of x will be less than element i of y.", "{1, 5}, {2, 6}", "{1, 5}, {6, 2}"},
        {"The sum of x will be equal to the sum of y.", "{1, 2}, {3}", "{1, 2}, {4}"},
        {"The points (x[i], y[i]) will be distinct.", "{1, 1}, {2, 3}", "{1, 1}, {2, 2}"},
        {"No two wells will occupy the same location.", "{1, 1}, {2, 3}", "{1, 1}, {2, 2}"},
        {"Each element of x will be less than each element of y.", "{1, 2}, {3}", "{1, 3}, {4, 2}"},
        {"x and y will contain the same number of elements, between 1 and 50.", "{1}, {2}", "{}, {}"},
        {"No value will appear in both x and y.", "{1, 1}, {2}", "{1, 2}, {2}"},
        {"Each pair x[i], y[i] will be distinct.", "{1, 1}, {1, 3}", "{1, 1}, {2, 2}"},
        {"In x and y, element 0 will be less than element 1.", "{1, 2}, {3, 4}", "{1, 2}, {4, 3}"},
        {"No point will be at the origin.", "{0, 1}, {1, 0}", "{1, 0}, {1, 0}"},
    });
    check_readings("int[] A, int k", {
        {"For each i between 0 and k-1, A[i] will be 0.", "{0, 5}, 1", "{0, 5}, 2"},
        {"Element k of A (1-based) will be 2.", "{2, 5}, 1", "{5, 2}, 1"},
        {"k and all elements of A will be distinct.", "{2, 5}, 1", "{2, 5}, 5"},
        {"The first k elements of A will be 0.", "{0, 0, 5}, 2", "{0, 5, 0}, 2"},
        {"k will be a valid index into A.", "{2, 5}, 1", "{2, 5}, 2"},
    });
    check_readings("int[] offset, int[] size", {
        {"No two of the pieces described by offset and size will overlap.", "{0, 2}, {2, 1}", "{0, 2}, {3, 1}"},
    });
    check_readings("int[] x, int[] y, int[] r", {
        {"No two tents will overlap or touch.", "{0, 3}, {0, 4}, {2, 2}", "{0, 3}, {0, 4}, {2, 3}"},
    });
}

TEST_CASE("sentences about strings") {
    check_readings("String S", {
        {"S will be between 1 and 2 characters long.", R"("ab")", R"("abc")"},
        {"S will contain only lowercase letters ('a'-'z') and spaces.", R"("a z")", R"("aZ")"},
        {"S will consist of digits ('1'-'6').", R"("16")", R"("17")"},
        {"Each character of S will be either '#' (a wall) or '.' (floor).", R"("#.")", R"("#,")"},
        {R"(Each character of S will be one of "NSEW".)", R"("NW")", R"("NX")"},
        {"S will contain at least one 'x' and one 'y'.", R"("xyy")", R"("xx")"},
        {"No letter will appear more than once in S.", R"("ab")", R"("aba")"},
        {"S will have no leading, trailing or consecutive spaces.", R"("a b")", R"("a  b")"},
        {"S will not start with '0'.", R"("10")", R"("01")"},
        {R"(S will be either "up" or "down".)", R"("up")", R"("left")"},
        {"S will represent an integer between 1 and 500, with no leading zeros.", R"("500")", R"("050")"},
        {R"(S will be formatted as "HH:MM", where HH is between 00 and 23 and MM is between 00 and 59.)",
         R"("07:59")", R"("7:59")"},
        {"S will be a space-separated list of distinct integers between 1 and 9.", R"("1 9")", R"("1 9 1")"},
        {"S will contain at least one 'a' and 'b'.", R"("ba")", R"("aa")"},
        {"S will be a nonempty string consisting of unique uppercase letters.", R"("AB")", R"("ABA")"},
        {"S will contain no characters other than 'a' and 'b'.", R"("ba")", R"("ac")"},
        {"Each character of S will be '*' (an asterisk) or '.' (a period).", R"("*.")", R"("*,")"},
        {"S will contain at most one non-space non-digit symbol.", R"("1 x")", R"("x y")"},
        {R"(S will start with "an" and end with "ca".)", R"("antica")", R"("antic")"},
        {R"(S will not contain "aa".)", R"("aba")", R"("baa")"},
        {"Each dash in S will be surrounded by letters.", R"("a-b")", R"("a-")"},
        {"S will contain at most 2 different letters.", R"("abab")", R"("abc")"},
        {"There will be exactly one occurrence each of 'A' and 'B' in S.", R"("B.A")", R"("ABB")"},
        {"S will not contain more than two occurrences of the same character.", R"("abab")", R"("ababa")"},
        {"S will consist of lowercase English letters only ('a'-'z').", R"("az")", R"("aZ")"},
        {"The parentheses in S will be balanced.", R"x("(a)()")x", R"x(")(")x"},
        {"S will consist of an integer between 1 and 99 followed by zero or more '!' characters.", R"("12!!")", R"("!")"},
        {R"(S will be formatted as "NAME P1 P2 ... Pn", where NAME is a sequence of letters and P1, ..., Pn are integers between 1 and 9.)",
         R"("Al 1 9")", R"("Al 1 0")"},
    });
    check_readings("String S, String T", {
        {"S will be longer than T.", R"("ab", "a")", R"("a", "a")"},
        {"The lengths of S and T will be equal.", R"("a", "b")", R"("a", "")"},
        {"S and T will be different.", R"("a", "b")", R"("a", "a")"},
        {"T will be a substring of S.", R"("abc", "bc")", R"("abc", "ac")"},
        {"T will be a suffix of S.", R"("abc", "bc")", R"("abc", "ab")"},
    });
    check_readings("char c", {{"c will be an uppercase letter.", "'Z'", "'z'"}});
}

TEST_CASE("sentences about grids") {
    check_readings("String[] G", {
        {"All elements of G will have the same length.", R"({"a", "b"})", R"({"a", "bc"})"},
        {"Each element of G will contain N characters, where N is the number of elements in G.",
         R"({"a"})", R"({"ab"})"},
        {"Each element of G will contain exactly 2 characters '.', 'K' or '*'.", R"({".K"})", R"({".x"})"},
        {"Character 'K' will appear exactly once in G.", R"({".", "K"})", R"({"K", "K"})"},
        {"There will be exactly one 'S' and one 'E' in G.", R"({"S", "E"})", R"({"S", "S"})"},
        {"Each element of G will contain at most one 'o'.", R"({"o", "o"})", R"({"oo"})"},
        {"For each i, G[i][i] will be 'N'.", R"({"NY", "YN"})", R"({"NY", "YY"})"},
        {"The j-th character of the i-th element of G will equal the i-th character of the j-th element.",
         R"({"ab", "bc"})", R"({"ab", "cb"})"},
        {"The first character of the last element of G will be '.'.", R"({"x", ".x"})", R"({".", "x."})"},
        {"The total length of all elements of G will be at most 3.", R"({"ab", "c"})", R"({"ab", "cd"})"},
        {"Each element of G will be formatted as \"<from>-<to>\", where <from> and <to> are distinct integers "
         "between 0 and 9.", R"({"1-2"})", R"({"2-2"})"},
        {"For all u and v, G[u][v] = G[v][u].", R"({"ab", "bc"})", R"({"ab", "cb"})"},
        {"For all i, G[i][i] will be '-', and no other characters will be '-'.", R"({"-a", "b-"})", R"({"--", "b-"})"},
        {"Each element of G will be sorted in non-decreasing order.", R"({"bc", "ab"})", R"({"ab", "cb"})"},
        {"Each column of G will contain only digits.", R"({"12", "34"})", R"({"12", "3x"})"},
        {"Each column of G will contain at most one 'o'.", R"({"oo", ".."})", R"({".o", ".o"})"},
        {"The top-right corner of G will be '.'.", R"({"x.", "xx"})", R"({".x", ".."})"},
        {"All cells on the border of G will be '.'.", R"({"...", ".x.", "..."})", R"({"...", "x..", "..."})"},
        {"There will be exactly two 'P' characters in the elements of G.", R"({"P", "P"})", R"({"PP", "PP"})"},
    });
}
// clang-format on

TEST_CASE("what has two readings, or depends on the story, is not understood") {
    for (const char* sentence : {
             "The return value will fit in an int.",
             "The graph will be connected.",
             "n will be between 1 and M.",
             "S will be between 1 and 50.",
             "S will contain 'a' and 'b'.",
             "S will be formatted as described in the statement.",
             R"(S will be formatted as "NAME AGE".)",
             "The elements of A and B will be distinct.",
             "The elements of A will not be equal.",
             "The sum of A and B will be at most 9.",
             "A will be in increasing order (i.e., each stop is farther than the last).",
             "No two wells will occupy the same location.",
             "All characters in G will be distinct.",
             "G will contain no duplicates, that is, no pair of towns will be listed twice.",
             "The elements of G will be distinct (ignoring case).",
             "S will contain only letters (no vowels).",
             "n will be between 1 and 10 (except 7).",
             "n will be a composite between 1 and 100.",
             "Each element of A will appear at most once in B.",
             "No two adjacent cells of G will be equal.",
             "Element i of G will not contain the number i.",
             "Element i of G will not contain i.",
             "S will not contain the number 1.",
             "S will contain between 1 and 50.",
             "Each letter will appear in S at least twice.",
             "Each column of G will be distinct.",
         }) {
        INFO(std::string(sentence));
        const Problem problem =
            constrained_problem("int n, int[] A, int[] B, String S, String[] G", {sentence});
        CHECK_FALSE(Constraints(problem).sentences()[0].understood);
    }
}

TEST_CASE("a word is not bound to whatever is at hand") {
    const auto is_read = [](const char* parameters, std::vector<std::string> sentences) {
        return Constraints(constrained_problem(parameters, std::move(sentences)))
            .sentences()
            .back()
            .understood;
    };
    for (const char* sentence :
         {"No two discs will share a point.", "No two discs will contain the same point."})
        CHECK_FALSE(is_read("int[] x, int[] y, int[] r", {sentence}));
    const std::string format =
        R"(Each element of moves will be formatted as "DIR X", where DIR is "up" or "down" and X is an integer.)";
    CHECK(is_read("String[] moves",
                  {format, R"(For each element of moves, if DIR is "up" then X will not exceed 9.)"}));
    for (const char* sentence :
         {R"(For each element of moves, if the move is "up" then X will not exceed 9.)",
          R"(If the move is "up 1" then X will not exceed 9.)", R"(No element of moves will be "up".)"})
        CHECK_FALSE(is_read("String[] moves", {format, sentence}));
}

TEST_CASE("the examples bear out what the words alone leave open") {
    struct Row {
        const char* parameters;
        std::vector<std::string> sentences;
        std::vector<const char*> examples;
        const char* keeps;
        const char* breaks;
    };
    // clang-format off
    const Row rows[] = {
        {"int[] a", {"A will contain between 1 and 2 elements."}, {"{1}"}, "{1, 2}", "{1, 2, 3}"},
        {"String[] E", {R"(Each element of E will be either "clear" or "add X", where X is an integer between 1 and 9.)"},
         {R"({"add 2", "clear"})"}, R"({"clear", "add 9"})", R"({"clear 1"})"},
        {"String S", {R"(S will be formatted as "cr", where c is a letter from 'a' to 'h' and r is a digit.)"},
         {R"("e4")"}, R"("h0")", R"("e44")"},
        {"String S", {"S will contain only digits and spaces.", "Each number in S will be between 1 and 20."},
         {R"("1 2")"}, R"(" 20  3")", R"("1 21")"},
        {"String[] E", {R"(Each element of E will be formatted as "P1 P2 ... Pn".)", "Each P will be an integer between 0 and 9."},
         {R"({"1"})", R"({"1 2", "3 4"})"}, R"({"0 0", "9 9"})", R"({"1 2"})"},
        {"String[] G", {"Each character of G will be 'X' or '-'.", "G will describe a tree."},
         {R"({"-X", "X-"})"}, R"({"-XX", "X--", "X--"})", R"({"-XX", "X-X", "XX-"})"},
    };
    // clang-format on
    for (const Row& row : rows) {
        INFO(row.sentences.back());
        Problem problem = constrained_problem(row.parameters, row.sentences);
        for (const char* example : row.examples)
            problem.examples.emplace_back().args = arguments_for(problem, example);
        const Constraints constraints = understood(problem);
        CHECK(constraints.allow(arguments_for(problem, row.keeps)));
        CHECK_FALSE(constraints.allow(arguments_for(problem, row.breaks)));
        CHECK(constraints.allow(inputs::Generator(constraints, 1).fresh(0.5).value()));
    }
}
