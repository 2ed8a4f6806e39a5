#pragma once

#include <unordered_map>

#include "hunt/rules/number.h"

namespace tckit::rules {

// Sets of numbers that belong together, by union-find.
class Components {
public:
    Wide leader(Wide member) {
        for (auto link = parents_.find(member); link != parents_.end(); link = parents_.find(member)) {
            const auto next = parents_.find(link->second);
            member = link->second = next == parents_.end() ? link->second : next->second;
        }
        return member;
    }

    // False if they were together already.
    bool join(Wide a, Wide b) {
        a = leader(a);
        b = leader(b);
        if (a != b) parents_[a] = b;
        return a != b;
    }

private:
    std::unordered_map<Wide, Wide, WideHash> parents_;  // a leader has none
};

}  // namespace tckit::rules
