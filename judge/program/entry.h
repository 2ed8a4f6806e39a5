// The four kinds of code that a user writes for a problem, and how each is called.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"

namespace tckit {

struct Entry {
    std::string class_name;  // empty for a free function
    std::string function;
    std::string declaration;  // as the user should write it
    std::vector<Type> inputs;
    std::vector<Type> outputs;
    bool mends_inputs = false;  // a generator: its outputs are its first inputs, changed in place
};

// The statement's method. Also for reference.cpp.
Entry solution_entry(const Signature& signature);

// std::string check(ARGUMENTS…, RESULT expected, RESULT received)
Entry checker_entry(const Signature& signature);

// bool valid(ARGUMENTS…); the answer comes back as an int.
Entry filter_entry(const Signature& signature);

// void generate(ARGUMENTS&…, std::mt19937_64& random, double scale); the last two inputs are the
// seed, as a long, and the scale.
Entry generator_entry(const Signature& signature);

}  // namespace tckit
