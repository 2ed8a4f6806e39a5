// For this folder's tests: problems and inputs from a line of text.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "base/scan.h"
#include "hunt/grammar/constraints.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"

namespace tckit::testing {

using grammar::Constraints;

// `parameters` is as in "int[] A, long n".
inline Problem constrained_problem(std::string_view parameters, std::vector<std::string> sentences) {
    Problem problem;
    problem.constraints = std::move(sentences);
    while (!parameters.empty()) {
        const std::string_view type = scan::take_front(parameters, parameters.find(' '));
        parameters = scan::trim_start(parameters);
        const std::string name(scan::take_word(parameters));
        scan::take_prefix(parameters, ", ");
        for (int code = 0; code < 3 * static_cast<int>(Scalar::CircularList); ++code) {
            const Type candidate{static_cast<Scalar>(code / 3), static_cast<std::uint8_t>(code % 3)};
            if (name_of(candidate) == type) problem.signature.params.push_back({name, candidate});
        }
    }
    return problem;
}

inline Problem leetcode_problem(std::string_view parameters, std::vector<std::string> sentences) {
    Problem problem = constrained_problem(parameters, std::move(sentences));
    problem.signature.site = &leetcode;
    return problem;
}

inline Problem stack_problem(std::vector<std::string> sentences) {
    const Type nothing = {Scalar::Void};
    const std::vector<Method> methods = {{"Stack", {{"room", {}}}, nothing},
                                         {"push", {{"x", {}}}, nothing},
                                         {"pop", {}, {}},
                                         {"drop", {{"x", {}}, {"limit", {}}}, {}}};
    Problem problem;
    problem.signature = design_signature("Stack", methods, leetcode);
    problem.constraints = std::move(sentences);
    return problem;
}

inline Arguments arguments_for(const Problem& problem, std::string_view text) {
    return read_cases("input.txt", text, problem.signature)[0].args;
}

inline std::string one_line(const Arguments& args) {
    std::string line;
    for (const Value& value : args) line += (line.empty() ? "" : ", ") + literal(value);
    return line;
}

// Fails the test unless every sentence is understood.
inline Constraints understood(const Problem& problem) {
    Constraints constraints(problem);
    for (const Constraints::Sentence& sentence : constraints.sentences()) {
        INFO(sentence.text);
        REQUIRE(sentence.understood);
    }
    return constraints;
}

inline Problem chessboard_problem() {
    return constrained_problem(
        "String[] board",
        {"board will contain exactly 8 elements.", "Each element of board will contain exactly 8 characters.",
         "Each character in board will be '.', '*' or 'K'.", "board will contain exactly one 'K'."});
}

inline Problem array_problem() {
    return constrained_problem("int[] A", {"A will contain between 1 and 2,000 elements.",
                                           "Each element of A will be between -10^9 and 10^9."});
}

inline Problem tree_problem() {
    return constrained_problem("int N, int[] A, int[] B, int root",
                               {"N will be between 2 and 50.", "A and B will each contain N-1 elements.",
                                "Each element of A and B will be between 0 and N-1.",
                                "A and B will describe a tree.", "root will be between 0 and N-1."});
}

inline Problem matrix_problem() {
    return constrained_problem(
        "String[] G, int from, int to",
        {"G will contain between 2 and 50 elements.",
         "Each element of G will contain N characters, where N is the number of elements in G.",
         "Each character of G will be 'Y' or 'N'.", "G will be symmetric.",
         "For each i, G[i][i] will be 'N'.", "from and to will be between 0 and N-1.",
         "from and to will be distinct."});
}

inline Problem roads_problem() {
    return constrained_problem(
        "int n, String[] roads",
        {"n will be between 2 and 40.", "roads will contain between 1 and 50 elements.",
         R"(Each element of roads will be formatted as "U V NAME", where U and V are integers with no leading zeros.)",
         "U and V will be between 0 and n-1.", "U will be less than V.",
         "NAME will contain between 1 and 20 lowercase letters."});
}

// Problems whose parts depend on each other in every way that the rules can express.
inline std::vector<Problem> tangled_problems() {
    return {
        chessboard_problem(),
        tree_problem(),
        matrix_problem(),
        roads_problem(),
        constrained_problem("int[] P",
                            {"P will contain N elements.", "N will be between 2 and 50.",
                             "P will be a permutation of 0 to N-1.", "For each i, P[i] will not equal i."}),
        constrained_problem(
            "int w, int[] x, int[] y",
            {"w will be between 1 and 6.", "x will contain between 1 and 36 elements.",
             "y will contain as many elements as x.", "Each element of x and y will be between 1 and w.",
             "No two rooks will occupy the same square."}),
        constrained_problem("int[] share, int k",
                            {"share will contain between 3 and 48 elements.",
                             "The number of elements in share will be a multiple of 3.",
                             "Each element of share will be between 1 and 100.",
                             "The sum of share will be 100.", "k will be a prime between 2 and 10^9."}),
        constrained_problem(
            "String[] lists, double[] p",
            {"lists will contain between 1 and 20 elements.",
             "Each element of lists will contain between 0 and 30 characters.",
             "Each element of lists will be a space-separated list of integers.",
             "Each integer in lists will be between 0 and n-1, where n is the number of elements in lists.",
             "p and lists will have the same length.", "Each element of p will be between 0.25 and 0.75.",
             "p will be sorted in strictly ascending order."}),
    };
}

}  // namespace tckit::testing
