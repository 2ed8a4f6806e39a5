#include "problem/literal_writer.h"

#include <doctest/doctest.h>

#include <bit>
#include <cmath>
#include <random>

#include "markup/decode.h"
#include "problem/literal_reader.h"

using namespace tckit;

namespace {

// Half of the bytes are ones that mean something to a reader.
std::string arbitrary_bytes(std::mt19937_64& random, std::size_t length) {
    constexpr std::string_view marks = "\\\"'{}[], #\n";
    std::string text;
    while (text.size() < length)
        text += random() % 2 == 0 ? marks[random() % marks.size()] : static_cast<char>(random());
    return text;
}

Value arbitrary_value(std::mt19937_64& random) {
    const auto scalar = static_cast<Scalar>(random() % 5);
    Value value({scalar, scalar != Scalar::Char && random() % 2 == 0});
    for (std::size_t count = value.type().is_array() ? random() % 20 : 1; value.size() < count;) {
        const auto bits = static_cast<std::int64_t>(random());
        const auto real = std::bit_cast<double>(bits);
        if (scalar == Scalar::Int) value.integers().push_back(bits >> (32 + random() % 32));
        if (scalar == Scalar::Long) value.integers().push_back(bits >> random() % 64);
        if (scalar == Scalar::Double && !std::isnan(real))
            value.doubles().push_back(bits % 2 == 0 ? real : static_cast<double>(bits >> 30) / 1000);
        if (value.type().is_text())
            value.strings().push_back(arbitrary_bytes(random, scalar == Scalar::Char ? 1 : random() % 6));
    }
    return value;
}

}  // namespace

TEST_CASE("any value survives writing, saving and reading") {
    for (std::uint64_t seed = 0; seed < 5000; ++seed) {
        std::mt19937_64 random(seed);
        const Value value = arbitrary_value(random);
        for (const std::string& text : {decode("f", literal(value)), decode("f", wrapped_literal(value))}) {
            INFO("seed ", seed, ": ", text);
            const LiteralReading reading = read_literal(text, value.type(), Dialect::CaseFile);
            REQUIRE((reading.value == value));
            REQUIRE((reading.end == text.data() + text.size()));
        }
    }
}

TEST_CASE("a double is written in its shortest form") {
    CHECK(double_literal(0.1) == "0.1");
    CHECK(double_literal(5) == "5.0");
    CHECK(double_literal(-0.0) == "-0.0");
    CHECK(double_literal(3.9e21) == "3.9E21");
    CHECK(double_literal(5e-324) == "5.0E-324");
    CHECK(double_literal(std::nan("")) == "NaN");
}

TEST_CASE("a grid is written a row a line") {
    Value value({Scalar::String, 1});
    value.strings() = {"..K", "*.."};
    CHECK(wrapped_literal(value) == "{\"..K\",\n \"*..\"}");
    value.strings().emplace_back("");
    CHECK(wrapped_literal(value) == R"({"..K", "*..", ""})");
}

TEST_CASE("bytes that a file would change are spelt out") {
    Value value({Scalar::String, 1});
    value.strings() = {"café\t", "caf\xE9\\", "a\r\n", "\u00A0"};
    CHECK(literal(value) ==
          "{\"café\t\", "
          R"($"caf\xe9\\", $"a\x0d\x0a", $"\xc2\xa0"})");
}
