// The kinds of code that a user writes for a problem, and how each is called.
#pragma once

#include <string>
#include <vector>

#include "problem/wire.h"
#include "program/outline.h"

namespace tckit {

enum class Role : std::uint8_t { Solution, Reference, Checker, Filter, Generator };

std::string name_of(Role role);  // "checker"

struct Entry : Interface {
    Role role;
    Signature signature;       // the problem's
    std::string class_name;    // empty for a free function
    std::string purpose = {};  // a sentence for the top of its stub

    const std::string& function() const { return heads[0].name; }

    // Whether it is the statement's class. Other code gets a case's values plainly, as the case has them.
    bool solves() const { return role == Role::Solution || role == Role::Reference; }

    // Whether an input is a run of calls.
    bool is_run() const { return solves() && (heads.size() > 1 || signature.is_design()); }
};

// The statement's class.
Entry solution_entry(const Signature& signature);
Entry reference_entry(const Signature& signature);

// check(ARGUMENTS…, expected, received), or without `expected`; the answer is "" or a reason to refuse.
Entry checker_entry(const Signature& signature, bool takes_expected = true);

// valid(ARGUMENTS…)
Entry filter_entry(const Signature& signature);

// generate(ARGUMENTS…, random, scale), which gives new arguments. `random` is sent as a long, its seed.
Entry generator_entry(const Signature& signature);

// A Python solution's int is a long, and its str may be a char. This takes the narrower type wherever the
// outlined code has it, and that code's own name for the class.
Entry narrowed(Entry entry, const Outline& outline);

// The entry once for each of its heads, as if that were its only one.
std::vector<Entry> calls_of(const Entry& entry);

// The classes of nodes that the code may use without defining them.
std::vector<Scalar> offered_classes(const Entry& entry);

// Appends an input to the bytes, and returns how many calls it makes. Throws Error if it cannot be given.
std::size_t append_input(const Entry& entry, const Kind& kind, const Arguments& values, std::string& bytes);

}  // namespace tckit
