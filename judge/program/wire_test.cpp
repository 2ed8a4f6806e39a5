#include "program/wire.h"

#include <doctest/doctest.h>

#include <random>

namespace tckit {
namespace {

Value random_wire_value(std::mt19937_64& random) {
    const auto scalar = static_cast<Scalar>(random() % 5);
    Value value({scalar, scalar != Scalar::Char && random() % 2 == 0});
    for (std::size_t left = value.type().is_array() ? random() % 5 : 1; left > 0; --left) {
        const auto bits = static_cast<std::int64_t>(random());
        if (value.type().is_integer()) value.integers().push_back(scalar == Scalar::Int ? bits >> 32 : bits);
        if (value.type().is_double()) value.doubles().push_back(static_cast<double>(bits) / 7);
        if (value.type().is_text())
            value.strings().emplace_back(scalar == Scalar::Char ? 1 : random() % 4, static_cast<char>(bits));
    }
    return value;
}

}  // namespace

TEST_CASE("values survive the wire, and bytes too few or too many are refused") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        std::mt19937_64 random(seed);
        const Arguments values = {random_wire_value(random), random_wire_value(random)};
        const std::vector<Type> types = {values[0].type(), values[1].type()};
        const std::string bytes = encoded(values);
        CHECK(decoded(bytes, types) == values);
        CHECK_FALSE(decoded(bytes.substr(0, random() % bytes.size()), types));
        CHECK_FALSE(decoded(bytes + "x", types));
    }
}

TEST_CASE("a damaged count cannot make the judge allocate") {
    CHECK_FALSE(decoded("\xFF\xFF\xFF\xFF", {{Scalar::String, 1}}));
    CHECK_FALSE(decoded("\xFF\xFF\xFF\xFF", {{Scalar::Long, 1}}));
    CHECK_FALSE(decoded("\xFF\xFF\xFF\xFF", {{Scalar::Tuple, 1}}));
}

}  // namespace tckit
