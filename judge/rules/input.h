// An input as the rules see it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/rule.h"

namespace tckit::rules {

// The arguments and, cut out of them, the fields. Both arguments must outlive it.
class Input {
public:
    Input(const RuleBook& book, const Arguments& args);

    const Value& operator[](std::size_t variable) const;

    // "A[3]", "N", "TO in roads[2]"
    std::string name(std::size_t variable, std::size_t item) const;

    // How the input breaks the sentence, as "A[3] is 1001"; nothing if it keeps it.
    std::optional<std::string> fault(const Meaning& meaning) const;

    std::optional<std::size_t> first_broken() const;  // of the sentences

private:
    std::optional<std::string> fault(const Condition& condition) const;
    std::optional<std::string> fault(const Rule& rule) const;
    std::optional<std::string> fault(const Rule& rule, std::size_t item) const;
    std::optional<std::string> duplicate(const Rule& rule) const;
    std::string describe(const Quantity& quantity, std::size_t index) const;

    const RuleBook& book_;
    const Arguments& args_;
    std::vector<Value> fields_;
};

}  // namespace tckit::rules
