#include "base/wrap.h"

#include <doctest/doctest.h>

using namespace tckit;

TEST_CASE("words are wrapped under their margin, and a short string stays whole") {
    CHECK(wrap_words("one two \"a  b\" three", "- ", "  ", 12) == "- one two\n  \"a  b\"\n  three\n");
}

TEST_CASE("prose that was wrapped before is filled again") {
    CHECK(wrap_prose("This line was cut at the margin of some older\neditor.", "", 80) ==
          "This line was cut at the margin of some older editor.\n");
}

TEST_CASE("pictures and lists keep their lines") {
    CHECK(wrap_prose("+---+\n| x |\n+---+\n- a\n- b", " ", 80) == " +---+\n | x |\n +---+\n - a\n - b\n");
}
