#include "problem/literal_reader.h"

#include <doctest/doctest.h>

#include <random>

#include "markup/decode.h"
#include "problem/literal_writer.h"

using namespace tckit;

namespace {

constexpr Type an_int{Scalar::Int};
constexpr Type a_long{Scalar::Long};
constexpr Type a_double{Scalar::Double};
constexpr Type a_char{Scalar::Char};
constexpr Type a_string{Scalar::String};

constexpr Type array_of(Type type) {
    return {type.scalar, 1};
}

// The value as JSON, or the fault.
std::string literal_read(std::string_view text, Type type, Dialect dialect = Dialect::CaseFile) {
    const LiteralReading reading = read_literal(text, type, dialect);
    return reading.value ? json_of(*reading.value) : reading.fault;
}

}  // namespace

TEST_CASE("an empty array has no elements") {
    CHECK(literal_read("{}", array_of(a_string)) == "[]");
    CHECK(literal_read("{ }", array_of(a_string)) == "[]");
    CHECK(literal_read(R"({""})", array_of(a_string)) == R"([""])");
}

TEST_CASE("integers are exact to the ends of their types") {
    CHECK(literal_read("{9007199254740993}", array_of(a_long)) == "[9007199254740993]");
    CHECK(literal_read("-9223372036854775808", a_long) == "-9223372036854775808");
    CHECK(literal_read("9223372036854775808", a_long) == "`9223372036854775808` does not fit a long");
    CHECK(literal_read("{-2147483648, 2147483647}", array_of(an_int)) == "[-2147483648, 2147483647]");
    CHECK(literal_read("-2147483649", an_int) == "`-2147483649` does not fit an int");
    CHECK(literal_read("010", an_int) == "10");
}

TEST_CASE("the first digits of something else are no number") {
    for (const std::string text : {"1.5", "1e-1", "2.000", "0x10", "3)", "-"})
        CHECK(literal_read(text, an_int) == "expected an int, found `" + text + "`");
    CHECK(literal_read("2^31", an_int) ==
          "expected the number to end here, written out in digits, found `^31`");
    CHECK(literal_read("{1,000}", array_of(an_int)).starts_with("write a number without commas"));
}

TEST_CASE("an item amid a long list is checked as one that stands alone") {
    for (const std::string item : {"0", "-0", "010", "-2147483648", "2147483648", "1e3", "1.5", "7LL", "-"}) {
        const std::string alone = literal_read(item, an_int);
        const std::string amid = literal_read("{1, 0," + item + ", 2, 3}", array_of(an_int));
        const bool is_read = alone.find('`') == std::string::npos;
        CHECK_MESSAGE(amid == (is_read ? "[1, 0, " + alone + ", 2, 3]" : alone), item);
    }
    CHECK(literal_read("{5, 1,000, 2, 3}", array_of(an_int)).starts_with("write a number without commas"));
}

TEST_CASE("doubles are read as authors and machines write them") {
    CHECK(literal_read("{.5, 5, 5., -2.25, 3.9E8, 1e-9}", array_of(a_double)) ==
          "[0.5, 5.0, 5.0, -2.25, 390000000.0, 1.0E-9]");
    CHECK(literal_read("{NaN, -Infinity}", array_of(a_double)) == R"(["NaN", "-Infinity"])");
    CHECK(literal_read("1e999", a_double) == "`1e999` does not fit a double");
    CHECK(literal_read("1e", a_double) == "expected a double, found `1e`");
}

TEST_CASE("a backslash takes the next character literally") {
    CHECK(literal_read(R"("p\\nq")", a_string) == R"("p\\nq")");
    CHECK(literal_read(R"("p\nq")", a_string) == R"("pnq")");
    CHECK(literal_read(R"({"a\", \"b"})", array_of(a_string)) == R"(["a\", \"b"])");
    CHECK(literal_read(R"("{x}?\?=%s  #")", a_string) == "\"{x}?\?=%s  #\"");
    CHECK(literal_read(R"('\'')", a_char) == R"("'")");
    CHECK(literal_read("'ab'", a_char) == "a char is exactly one ASCII character");
}

TEST_CASE("other notations are taken") {
    CHECK(literal_read("[1L, # one\n 2LL,]", array_of(a_long)) == "[1, 2]");
    CHECK(literal_read("｛“a”，“b，”｝", array_of(a_string)) == R"(["a", "b，"])");
    CHECK(literal_read("\"a”\"", a_string) == "\"a”\"");
    CHECK(literal_read("−3", an_int) == "-3");
    CHECK(literal_read("{1}}\n", array_of(an_int)) == "[1]");
}

TEST_CASE("a broken array is a fault") {
    CHECK(literal_read("{1 2}", array_of(an_int)) == "expected a comma or }, found `2`");
    CHECK(literal_read("[1}", array_of(an_int)) == "expected a comma or ], found `}`");
    CHECK(literal_read("{1,", array_of(an_int)) == "expected an int, found the end of the file");
    CHECK(
        literal_read(std::string(200'000, '{'), array_of(an_int)).starts_with("expected an int, found `{{"));
}

TEST_CASE("only a statement may wrap a string") {
    CHECK(literal_read("\"a \nb\"", a_string) == "this quote is never closed");
    CHECK(literal_read("\"a \nb\"", a_string, Dialect::Statement) == R"("a b")");
    CHECK(literal_read("\"\nab\"", a_string, Dialect::Statement) == R"("ab")");
    CHECK(literal_read("\"a b\nc\"", a_string, Dialect::TrimmedStatement) == R"("a b c")");
    CHECK(read_literal("\"a \nb\"", a_string, Dialect::Statement).doubtful_join == nullptr);
    CHECK(read_literal("\"a  \nb\"", a_string, Dialect::Statement).doubtful_join != nullptr);
    CHECK(read_literal("\"\nab\"", a_string, Dialect::TrimmedStatement).doubtful_join != nullptr);
}

TEST_CASE("an integer may have an exponent or separators, and stays exact") {
    CHECK(literal_read("{1e9, 2.5E3, -10e-1, 1_000, 1'000'000, 0e99}", array_of(an_int)) ==
          "[1000000000, 2500, -1, 1000, 1000000, 0]");
    CHECK(literal_read("9.007199254740993e15", a_long) == "9007199254740993");
    CHECK(literal_read("1e10", an_int) == "`1e10` does not fit an int");
    CHECK(literal_read("2e19", a_long) == "`2e19` does not fit a long");
    CHECK(literal_read("1e9+7", an_int) == "expected the value to end here, found `+7`");
}

TEST_CASE("a superscript is a power") {
    CHECK(literal_read("{2⁵, 10⁹, -2³¹, 7⁰, 0²}", array_of(an_int)) == "[32, 1000000000, -2147483648, 1, 0]");
    CHECK(literal_read("3³⁹", a_long) == "4052555153018976267");
    CHECK(literal_read("10²⁰", a_double) == "1.0E20");
    CHECK(literal_read("2³¹", an_int) == "`2³¹` does not fit an int");
    CHECK(literal_read("2⁶⁴", a_long) == "`2⁶⁴` does not fit a long");
}

TEST_CASE("a stray character is passed over only if it cannot change the value") {
    for (const Dialect dialect : {Dialect::CaseFile, Dialect::Statement}) {
        for (const std::string text : {"10⁻⁹", "2⁵+1", "2.5²", "2⁵½", "2 million", "5½", "5!", "5%", "5?",
                                       "5-", "5'", "5°", "5５", "10 ⁹", "5 %", "10 ^ 9"}) {
            INFO(text);
            CHECK_FALSE(read_literal(text + "\n", an_int, dialect).value.has_value());
            CHECK_FALSE(read_literal(text, a_double, dialect).value.has_value());
        }
        CHECK_FALSE(read_literal("\"a\"b", a_string, dialect).value.has_value());
        CHECK_FALSE(read_literal("\"a\"\"", a_string, dialect).value.has_value());
        for (const std::string text : {"5.", "5;", "5}", "5。"})
            CHECK(literal_read(text, an_int, dialect) == "5");
        CHECK(literal_read("\"a\")", a_string, dialect) == "\"a\"");
    }
}

TEST_CASE("text may have single quotes, and a char none") {
    CHECK(literal_read("['y','z\"z']", array_of(a_string)) == R"(["y", "z\"z"])");
    CHECK(literal_read("(1, /* one */ 2, // two\n 3)", array_of(an_int)) == "[1, 2, 3]");
    for (const std::string text : {"x", "$", "7", "#", ","})
        CHECK(literal_read(text + "\n", a_char) == '"' + text + '"');
    CHECK(literal_read("xy", a_char) == "expected a char in single quotes, found `xy`");
}

TEST_CASE("only text after a dollar sign spells bytes") {
    CHECK(literal_read(R"($"a\x0A\n\\x41")", a_string) == R"("a\nn\\x41")");
    CHECK(literal_read(R"("a\x0A")", a_string) == R"("ax0A")");
    CHECK(literal_read("\"a\\\nb\"", a_string) == R"("a\nb")");
}

TEST_CASE("booleans, deep arrays, lists and trees are read") {
    const auto json = [](std::string_view text, Type type) {
        return literal_read(text, type, Dialect::Json);
    };
    CHECK(json("[[True],\n [false], []]", {Scalar::Boolean, 2}) == "[[true], [false], []]");
    CHECK(json("[1,null,2,null,null]", {Scalar::TreeNode}) == "[1, null, 2]");
    CHECK(json("[[null],null]", {Scalar::TreeNode, 1}) == "[[], []]");
    CHECK(json("[4->9 -> NULL, 5]", {Scalar::ListNode, 1}) == "[[4, 9], [5]]");
    CHECK(json("[1,null,null,2]", {Scalar::TreeNode}) == "item 3 of this tree has no parent");
    CHECK(json("[1,null]", {Scalar::ListNode}) == "expected an int, found `null`");
    CHECK(json("[2147483648]", {Scalar::ListNode}) == "`2147483648` does not fit an int");
    CHECK(json("[1]", {Scalar::Boolean, 1}) == "expected true or false, found `1`");
    CHECK(json("0101", an_int) == "expected a number without leading zeros, found `0101`");
    CHECK(json(std::string(1'000'000, '['), {Scalar::Int, 2}).starts_with("expected an int, found `[[["));
}

TEST_CASE("JSON's escapes are read") {
    const auto text = [](std::string_view json) { return read_literal(json, a_string, Dialect::Json); };
    CHECK(text(R"("a\n\t\\\/\"\u00e9\ud83d\ude00")").value.value().strings()[0] == "a\n\t\\/\"é😀");
    for (const std::string_view bad : {R"("\d")", R"("\u12")", R"("\ud83d")", "\"a\nb\"", "\"\\"})
        CHECK(!text(bad).value);
}

TEST_CASE("a tuple has exactly its parts") {
    Value pair({Scalar::Tuple});
    pair.values() = {Value(an_int), Value({Scalar::Void})};
    CHECK(json_of(read_literal("[1,null]", pair, Dialect::Json).value.value()) == "[1, null]");
    CHECK(read_literal("[1]", pair, Dialect::Json).fault.starts_with("expected 2 values"));
    CHECK(read_literal("[1,null,2]", pair, Dialect::Json).fault.starts_with("expected only 2 values"));
}

TEST_CASE("a path of 100,000 nodes reads back") {
    Value path({Scalar::TreeNode});
    for (int i = 0; i < 100'000; ++i) path.integers().push_back(i), path.integers().push_back(no_node);
    path.integers().pop_back();
    CHECK((read_literal(literal(path, leetcode), path.type(), Dialect::Json).value == path));
}

namespace {

Value arbitrary_value(Type type, std::mt19937& random) {
    constexpr std::string_view pieces[] = {"a", " ", "\"",     "\\",     "\n",  "]",
                                           "'", "é", "\u00A0", "\u2028", "\x01"};
    Value value(type);
    const std::size_t size = type.is_array() || type.is_linked() ? random() % 4 : 1;
    for (std::size_t i = 0; i < size; ++i) {
        const auto number = static_cast<std::int32_t>(random());
        if (type.is_nested())
            value.values().push_back(arbitrary_value(type.item(), random));
        else if (type.is_double())
            value.doubles().push_back(number / 7.0);
        else if (type.scalar == Scalar::Char)
            value.strings().emplace_back(pieces[random() % 7]);
        else if (type.is_text())
            value.strings().emplace_back(pieces[random() % 11]).append(pieces[random() % 11]);
        else
            value.integers().push_back(type.scalar == Scalar::Boolean ? number & 1 : number);
    }
    return value;
}

}  // namespace

TEST_CASE("values of every type read back from a file") {
    std::mt19937 random(22);
    for (int i = 0; i < 2000; ++i) {
        const Type type{static_cast<Scalar>(random() % 10), static_cast<std::uint8_t>(random() % 4)};
        if (type.scalar == Scalar::Void || type.scalar == Scalar::Tuple) continue;
        const Value value = arbitrary_value(type, random);
        const std::string text = decode("f", literal(value, leetcode));
        INFO(text);
        CHECK((read_literal(text, type, Dialect::Json).value == value));
    }
}
