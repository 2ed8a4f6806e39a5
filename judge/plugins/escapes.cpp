#include "plugins/escapes.h"

#include <algorithm>

namespace tckit {

Escapes escapes_of(const std::vector<TestReadings>& tests, const std::vector<Case>& examples, Escapes usual) {
    const auto support = [&](std::optional<Case> TestReadings::*way) {
        std::pair<std::size_t, std::size_t> counts;
        for (const TestReadings& test : tests) {
            const std::optional<Case>& read = test.*way;
            if (!read) continue;
            const auto is_it = [&](const Case& one) {
                return one.args == read->args && one.expected == read->expected;
            };
            counts.first += std::any_of(examples.begin(), examples.end(), is_it) ? 1U : 0U;
            ++counts.second;
        }
        return counts;
    };
    const auto escaped = support(&TestReadings::escaped);
    const auto raw = support(&TestReadings::raw);
    return escaped == raw ? usual : escaped > raw ? Escapes::AsInStatement : Escapes::None;
}

}  // namespace tckit
