// The kinds of code that a user writes for a problem, and how each is called.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"

namespace tckit {

enum class Role : std::uint8_t { Solution, Reference, Checker, Filter, Generator };

std::string name_of(Role role);  // "checker"

struct Entry {
    Role role;
    Signature signature;     // the problem's
    std::string class_name;  // empty for a free function
    std::string function;
    std::vector<Type> inputs;
    std::vector<Type> outputs;  // what is returned; then the first argument, if the result is made from it

    // What to call the inputs that follow the problem's own parameters.
    std::vector<std::string> further_names = {};

    std::string purpose = {};  // a sentence for the top of its stub

    // Whether it is the statement's method. Other code gets a case's values plainly, as the case has them.
    bool solves() const { return role == Role::Solution || role == Role::Reference; }
};

// The entry itself; or for a design problem, its constructor and each method as if it were the problem's one.
std::vector<Entry> calls_of(const Entry& entry);

// The statement's method.
Entry solution_entry(const Signature& signature);
Entry reference_entry(const Signature& signature);

// check(ARGUMENTS…, expected, received), or without `expected`; the answer is "" or a reason to refuse.
Entry checker_entry(const Signature& signature, bool takes_expected = true);

// valid(ARGUMENTS…); the answer comes back as an int.
Entry filter_entry(const Signature& signature);

// generate(ARGUMENTS…, random, scale), whose outputs are new arguments. The last two inputs are the
// seed of `random`, as a long, and the scale.
Entry generator_entry(const Signature& signature);

}  // namespace tckit
