#include "base/escape.h"

#include <doctest/doctest.h>

using namespace tckit;

TEST_CASE("a terminal gets no control characters") {
    CHECK(printable("a\x1b[2Jb\n\tc\r") == "a\\x1b[2Jb\n\tc\\x0d");
    CHECK(printable("\xc2\x9b caf\xc3\xa9 \xff") == "\\xc2\\x9b caf\xc3\xa9 \\xff");
    CHECK(printable_line("a\nb") == "a\\x0ab");
}

TEST_CASE("JSON strings are well-formed whatever the bytes") {
    CHECK(json_string("a\"b\\c\n\x01") == R"("a\"b\\c\n\u0001")");
    CHECK(json_string("\xc3\xa9\xff\xed\xa0\x80") == "\"\xc3\xa9\\u00ff\\u00ed\\u00a0\\u0080\"");
}

TEST_CASE("a shown command can be pasted into a shell") {
    CHECK(shell_word("corner") == "corner");
    CHECK(shell_word("example 2") == "'example 2'");
    CHECK(shell_word("it's") == R"('it'\''s')");
    CHECK(shell_word("\x1b'\\") == R"($'\x1b\'\\')");
    CHECK(shell_word("") == "''");
}
