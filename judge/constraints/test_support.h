// For this folder's tests: problems and inputs from a line of text.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "constraints/constraints.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"
#include "text/scan.h"

namespace tckit::testing {

// `parameters` is as in "int[] A, long n".
inline Problem constrained_problem(std::string_view parameters, std::vector<std::string> sentences) {
    Problem problem;
    problem.constraints = std::move(sentences);
    while (!parameters.empty()) {
        const std::string_view type = scan::take_front(parameters, parameters.find(' '));
        parameters = scan::trim_start(parameters);
        const std::string name(scan::take_word(parameters));
        scan::take_prefix(parameters, ", ");
        for (const Scalar scalar :
             {Scalar::Int, Scalar::Long, Scalar::Double, Scalar::Char, Scalar::String}) {
            const Type candidate{scalar, type.ends_with("[]")};
            if (name_of(candidate) == type) problem.signature.params.push_back({name, candidate});
        }
    }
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
    const Constraints constraints(problem);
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

}  // namespace tckit::testing
