// What is worked out once for a problem, before any input is built.
#pragma once

#include <vector>

#include "inputs/domain.h"
#include "inputs/recipe.h"

namespace tckit::rules {

constexpr Wide largest_size = 100'000;       // elements in an array, or characters in a string
constexpr Wide most_characters = 1'000'000;  // in one parameter

struct Plan {
    explicit Plan(const RuleBook& rule_book);  // which must outlive it
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    const RuleBook& book;
    Network network;
    std::vector<Recipe> recipes;  // one a variable

    std::vector<std::size_t> sizes;    // slots to decide first
    std::vector<std::size_t> numbers;  // and next: scalars, and items such as A[0]

    // Variables whose items are chosen together, a row at a time; fields come before their owner.
    std::vector<std::vector<std::size_t>> tables;
};

// The start of every search: the rules, then modest defaults for what they leave open, then the
// limits of the types and those above. Nothing if no input can exist.
std::optional<Domain> opening_domain(const Plan& plan, Effort& effort);

}  // namespace tckit::rules
