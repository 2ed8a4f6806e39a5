// Random choices that are the same on every platform: SplitMix64, and integer arithmetic only.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "hunt/rules/number.h"

namespace tckit::rules {

// C++ leaves the order of operands open, so no expression may draw twice.
class Random {
public:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;  // of the state, at each draw

    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += stride;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    // From 0 to limit - 1.
    std::size_t below(std::size_t limit) {
        return static_cast<std::size_t>((static_cast<unsigned __int128>(bits()) * limit) >> 64);
    }

    bool one_in(std::size_t odds) { return below(odds) == 0; }

    Wide within(Span span) {
        if (Span{0, Wide{1} << 56}.contains(span.width()))
            return span.low + below(static_cast<std::size_t>(span.width()) + 1);
        const Wide upper = static_cast<Wide>(bits() >> 1) << 64;
        return span.low + (upper | bits()) % (span.width() + 1);
    }

    template <class Items>
    const auto& among(const Items& items) {
        return items[below(std::size(items))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace tckit::rules
