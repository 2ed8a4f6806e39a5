#include "problem/wire.h"

#include <doctest/doctest.h>

#include <random>

#include "problem/literal_reader.h"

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

Interface echo_of(Type type) {
    return {{{"echo", {{"x", type}}, type}}, {}};
}

std::string sent_as(Type type, const Value& value) {
    const Interface echo = echo_of(type);
    WireWriter out(echo);
    out.put(value);
    std::string bytes;
    out.finish_onto(bytes);
    return bytes;
}

Value received_as(Type given, Type wanted, std::string_view bytes) {
    const Interface narrow = echo_of(given), wide = echo_of(wanted);
    WireReader in(bytes, narrow, wide);
    const Outputs outputs = in.outputs(0);
    in.finish();
    return outputs.written(outputs.returned);
}

std::string wire_ints(const std::vector<std::int32_t>& ints) {
    return {reinterpret_cast<const char*>(ints.data()), ints.size() * sizeof(std::int32_t)};
}

}  // namespace

TEST_CASE("values survive the wire, and bytes too few or too many are refused") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        std::mt19937_64 random(seed);
        const Value value = random_wire_value(random);
        const Type type = value.type();
        const std::string bytes = sent_as(type, value);
        CHECK(received_as(type, type, bytes) == value);
        CHECK_THROWS_AS(received_as(type, type, bytes.substr(0, random() % bytes.size())), Error);
        CHECK_THROWS_AS(received_as(type, type, bytes + "x"), Error);
    }
}

TEST_CASE("a long travels as an int to code that takes one, if it fits") {
    const Type longs = {Scalar::Long, 1}, ints = {Scalar::Int, 1};
    const Value small = read_literal("[7,-2147483648]", longs, Dialect::Json).value.value();
    CHECK(sent_as(ints, small) == wire_ints({2, 7, INT32_MIN}));
    CHECK(received_as(ints, longs, sent_as(ints, small)) == small);
    CHECK_THROWS_WITH(sent_as(ints, read_literal("[2147483648]", longs, Dialect::Json).value.value()),
                      "it takes int[], which cannot hold this input");
}

TEST_CASE("a damaged count or link cannot make the judge allocate or stray") {
    for (const Type type : {Type{Scalar::String, 1}, Type{Scalar::Long, 1}, Type{Scalar::Int, 2}})
        CHECK_THROWS_AS(received_as(type, type, "\xFF\xFF\xFF\xFF"), Error);
    CHECK_FALSE(decoded_texts("\xFF\xFF\xFF\xFF"));

    // The root's row, the cells, the lists, and what became of the rows that were sent.
    const Type tree = {Scalar::NaryNode};
    CHECK(received_as(tree, tree, wire_ints({0, 4, 5, 0, 6, 2, 3, 1, 1, 0, 0})).integers() ==
          Integers{5, no_node, 6});
    for (const std::vector<std::int32_t>& damaged : {std::vector{2, 4, 5, 0, 6, 2, 3, 1, 1, 0, 0},
                                                     {0, 4, 5, 0, 6, 3, 3, 1, 1, 0, 0},
                                                     {0, 4, 5, 0, 6, 2, 3, 1, 2, 0, 0},
                                                     {0, 4, 5, 0, 6, 2, 3, 1, 1, -1, 0},
                                                     {0, 4, 5, 0, 6, 2, 3, 1, 1, 0, 1, 2}})
        CHECK_THROWS_WITH(received_as(tree, tree, wire_ints(damaged)),
                          "returned a damaged value, often from a write out of bounds");
}

}  // namespace tckit
