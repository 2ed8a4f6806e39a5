// What a statement says, free of the layout that it came in.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/value.h"

namespace tckit {

struct Parameter {
    std::string name;
    Type type;

    bool operator==(const Parameter&) const = default;
};

// Every name is a C++ identifier, so it is safe in a path and in generated code.
struct Signature {
    std::string class_name;
    std::string method;
    std::vector<Parameter> params;  // 1 to 10
    Type returns;

    bool operator==(const Signature&) const = default;
};

bool is_cpp_keyword(std::string_view word);

// The name, with underscores added until no parameter has it.
std::string free_name(const Signature& signature, std::string name);

// "vector<string> board, int k", with `declarator` after each type. A parameter is renamed if C++ or
// its library has taken the name: signed, string, errno.
std::string cpp_parameters(const Signature& signature, const std::string& declarator = "");

// "int visitedPositions(vector<string> board)"
std::string cpp_declaration(const Signature& signature);

struct Case {
    std::string name;  // "example 2", "corner", "system 41"
    Arguments args;
    std::optional<Value> expected;
    std::string remark;    // the explanation below an example's result
    std::size_t line = 0;  // where it starts in its file, from 1
};

// Only what the statement gives. The defaults belong to the verdict.
struct StatedLimits {
    std::optional<double> time_s;
    std::optional<int> memory_mb;
    std::optional<int> stack_mb;

    bool operator==(const StatedLimits&) const = default;
};

struct Problem {
    Signature signature;
    StatedLimits limits;
    std::optional<double> tolerance;  // the absolute or relative error that the prose allows
    bool several_answers = false;     // the prose seems to accept any valid answer
    std::string description;
    std::vector<std::string> notes;        // one a bullet
    std::vector<std::string> constraints;  // one a bullet, each on one line
    std::vector<Case> examples;
    std::vector<std::string> warnings;  // what the reader wants the user to know
};

}  // namespace tckit
