#pragma once

#include <cstddef>
#include <vector>

namespace tckit::rules {

// Sets of things that belong together, by union-find.
class Partition {
public:
    explicit Partition(std::size_t size) : parents_(size) {
        for (std::size_t member = 0; member < size; ++member) parents_[member] = member;
    }

    std::size_t leader(std::size_t member) const {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }

    // False if they were together already.
    bool join(std::size_t a, std::size_t b) {
        a = leader(a);
        b = leader(b);
        parents_[a] = b;
        return a != b;
    }

private:
    mutable std::vector<std::size_t> parents_;  // paths shorten as they are walked
};

}  // namespace tckit::rules
