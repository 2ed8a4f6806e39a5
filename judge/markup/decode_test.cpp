#include "markup/decode.h"

#include <doctest/doctest.h>

#include "base/error.h"

using namespace tckit;
using namespace std::string_view_literals;

TEST_CASE("every encoding gives the same text") {
    for (const std::string_view bytes : {
             "caf\xC3\xA9 1"sv,
             "\xEF\xBB\xBF"
             "caf\xC3\xA9 1"sv,
             "caf\xE9\xA0\x31"sv,
             "\xFF\xFE\x63\0a\0f\0\xE9\0 \0\x31\0"sv,
             "\xFE\xFF\0c\0a\0f\0\xE9\0 \0\x31"sv,
             "c\0a\0f\0\xE9\0 \0\x31\0"sv,
             "\0c\0a\0f\0\xE9\0 \0\x31"sv,
         })
        CHECK(decode("f", bytes) == "café 1");
    CHECK(decode("f", "\xFF\xFE\0\0x\0\0\0"sv) == "x");
}

TEST_CASE("line ends and invisible characters become plain") {
    CHECK(decode("f", "a\r\nb\rc\r\r\nd\u2028e\x1A") == "a\nb\nc\nd\ne");
    CHECK(decode("f", "a\u00A0b\u3000c\u200Bd\uFEFF") == "a b cd");
}

TEST_CASE("a byte that means nothing is replaced, and the text around it is kept") {
    CHECK(decode("f", "a\x81z") == "a\uFFFDz");
    CHECK(decode("f", "\xFF\xFEx\0y"sv) == "x\uFFFD");
}

TEST_CASE("a binary file is refused") {
    CHECK_THROWS_WITH_AS(decode("a.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"sv),
                         "a.png: this is a binary file, not text", Error);
}

TEST_CASE("one bad byte leaves the valid text around it alone") {
    CHECK(decode("f", "1 ≤ n, it\x92s −5") == "1 ≤ n, it’s −5");
    CHECK(decode("f", "é\xE2\x89") == "éâ‰");
}
