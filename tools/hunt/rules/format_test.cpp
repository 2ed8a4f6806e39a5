#include "hunt/rules/format.h"

#include <doctest/doctest.h>

using namespace tckit::rules;

namespace {

Format literal_form(const char* text) {
    return {.kind = Format::Kind::Literal, .text = text};
}

Format sequence_of(Formats parts) {
    return {.kind = Format::Kind::Sequence, .parts = std::move(parts)};
}

}  // namespace

TEST_CASE("a text is taken apart by its format, and put together again") {
    const Format pair = sequence_of({{Format::Kind::Numeral}, literal_form(","), {Format::Kind::Numeral}});
    const Format list{.kind = Format::Kind::List, .text = " ", .parts = {pair}};
    Node node = node_from(list, "1,-2 30,4");
    REQUIRE(node.fits);
    CHECK(node.items[0].fields[2].number == -2);
    set_number(pair.parts[0], node.items[1].fields[0], 7);
    rewrite(list, node);
    CHECK(node.text == "1,-2 7,4");
    for (const char* text : {"1,2 ", "1,2  3,4", "1", "1,x", "1,-0"}) CHECK_FALSE(node_from(list, text).fits);
}

TEST_CASE("alphabets tell where a field ends") {
    const Format name{.alphabet = characters_in("ab ")};
    CHECK(
        node_from(sequence_of({name, literal_form(" "), {Format::Kind::Numeral}}), "a b 12").fields[0].text ==
        "a b");
    CHECK(node_from(sequence_of({{Format::Kind::Numeral}, {.alphabet = characters_in("!")}}), "12!!")
              .fields[0]
              .number == 12);
}

TEST_CASE("of a choice, only the form that fits is there") {
    const Format choice{
        .kind = Format::Kind::Choice,
        .parts = {literal_form("end"), sequence_of({literal_form("go "), {Format::Kind::Numeral}})}};
    Node node = node_from(choice, "go 3");
    CHECK(node.fields[0].is_absent);
    CHECK(node.fields[1].fields[1].number == 3);
    choose(choice, node, 0).text = "end";
    rewrite(choice, node);
    CHECK(node.text == "end");
    CHECK_FALSE(node_from(choice, "go").fits);
}

TEST_CASE("a loose list allows any spacing") {
    const Format words{.kind = Format::Kind::List, .text = " ", .parts = {{}}, .is_loose = true};
    CHECK(node_from(words, "  a  b ").items.size() == 2);
}
