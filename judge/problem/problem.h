// What a statement says, free of the layout that it came in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "problem/signature.h"

namespace tckit {

struct Case {
    std::string name;  // "example 2", "corner", "system 41"
    Arguments args;
    std::optional<Value> expected;
    std::string remark;        // the explanation below an example's result
    std::size_t line = 0;      // where it starts in its file, from 1
    bool shows_count = false;  // its output is written as the number of the expected items
};

// Only what the statement gives. The defaults belong to the verdict.
struct StatedLimits {
    std::optional<double> time_s;
    std::optional<int> memory_mb;
    std::optional<int> stack_mb;

    bool operator==(const StatedLimits&) const = default;
};

// Whether the items of a list may come in another order.
enum class Order : std::uint8_t {
    Fixed,
    Unsettled,  // the statement leaves it in doubt, so another order is neither right nor wrong
    Free,
};

// Of a result, or of each call's result.
struct AnyOrder {
    Order outer = Order::Fixed;
    Order inner = Order::Fixed;  // within each item, where that is a list

    bool operator==(const AnyOrder&) const = default;
    bool has(Order order) const { return outer == order || inner == order; }
};

struct Problem {
    Signature signature;
    StatedLimits limits;
    std::optional<double> tolerance;  // the error that the prose allows
    bool names_relative_error = false;
    bool several_answers = false;  // the prose accepts answers that differ in more than their order
    AnyOrder any_order;
    bool random_results = false;   // only a checker can judge them
    bool may_lack_powers = false;  // a plain copy, where 10^5 may have become 105
    std::string title;             // where the class does not name the problem, and the text has one
    std::string description;
    std::vector<std::string> notes;        // one a bullet
    std::vector<std::string> constraints;  // one a bullet, each on one line
    std::vector<std::string> promises;     // sentences of the story that guarantee something of the input
    std::string book;                      // the slug of its entry there, or ""
    std::vector<std::string> settled;      // the sentences which that entry or the kind answers for
    std::vector<Case> examples;
    std::vector<std::string> warnings;      // what the reader wants the user to know
    std::vector<std::string> unread_tests;  // tests that were left out, each as "file:line: cause"
};

}  // namespace tckit
