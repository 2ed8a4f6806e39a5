// The sizes, values and characters that some inputs span.
#pragma once

#include <array>
#include <limits>

#include "problem/problem.h"

namespace tckit::inputs {

// Empty until it takes something in.
template <class Number>
struct Extremes {
    Number least = std::numeric_limits<Number>::max();
    Number most = std::numeric_limits<Number>::lowest();

    bool operator==(const Extremes&) const = default;
    void take_in(Number number) {
        if (number < least) least = number;
        if (number > most) most = number;
    }
};

// Of one parameter.
struct Extent {
    Extremes<std::size_t> sizes;
    Extremes<std::size_t> lengths;  // of its strings
    std::size_t most_text = 0;   // in all its strings
    Extremes<std::int64_t> integers;
    Extremes<double> doubles;
    std::array<bool, 256> characters = {};

    bool operator==(const Extent&) const = default;
    void take_in(const Value& value);
};

class Envelope {
public:
    explicit Envelope(const Signature& signature) : extents_(signature.params.size()) {}

    const Extent& operator[](std::size_t param) const { return extents_[param]; }

    void widen(const Arguments& args);
    bool holds(const Arguments& args) const;

private:
    std::vector<Extent> extents_;
};

// The number of items, with a string counted by its characters as well.
std::size_t bulk_of(const Arguments& args);

}  // namespace tckit::inputs
