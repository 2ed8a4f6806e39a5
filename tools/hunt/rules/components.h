#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "hunt/rules/number.h"

namespace tckit::rules {

// Sets of numbers that belong together, by union-find.
class Components {
public:
    Wide leader(Wide member) {
        const std::uint32_t root = root_of(number_of(member));
        return members_[root];
    }

    // False if they were together already.
    bool join(Wide a, Wide b) {
        const std::uint32_t first = root_of(number_of(a));
        const std::uint32_t second = root_of(number_of(b));
        parents_[first] = second;
        return first != second;
    }

private:
    // Members are numbered as they come. Most are small, and an array finds those much sooner than a hash.
    std::uint32_t number_of(Wide member) {
        const bool is_small = Span{0, 1'000'000}.contains(member);
        const auto at = static_cast<std::size_t>(member);
        if (is_small && at >= small_.size()) small_.resize(2 * at + 1);
        std::uint32_t& count = is_small ? small_[at] : others_[member];
        if (count == 0) {
            parents_.push_back(static_cast<std::uint32_t>(members_.size()));
            members_.push_back(member);
            count = parents_.back() + 1;
        }
        return count - 1;
    }

    std::uint32_t root_of(std::uint32_t number) {
        while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
        return number;
    }

    // How many members there were once this one had come, or 0.
    std::vector<std::uint32_t> small_;
    std::unordered_map<Wide, std::uint32_t, WideHash> others_;
    std::vector<Wide> members_;
    std::vector<std::uint32_t> parents_;
};

}  // namespace tckit::rules
