#include "markup/document.h"

#include <doctest/doctest.h>

#include "base/file.h"
#include "markup/comments.h"
#include "markup/flatten.h"

using namespace tckit;

namespace {

std::string complaint_at(const Document& document, std::string_view word) {
    return document.error_at(document.text().data() + document.text().find(word), "bad").what();
}

}  // namespace

TEST_CASE("an error has the line, the column in characters, and a caret") {
    CHECK(complaint_at(Document("f", "one\r\né\there\r\n"), "here") == "f:2:3: bad\n    é here\n      ^");
}

TEST_CASE("an error points through every rewrite into the user's file") {
    Document document("f", "// <p>one</p>\n// <b>&lt;</b>two");
    document.apply(strip_comment_marks(document.text(), document.text(), "//"));
    document.apply(flatten_html(document.text()));
    CHECK(document.text() == "one\n\n<two");
    CHECK(complaint_at(document, "two") == "f:2:15: bad\n    // <b>&lt;</b>two\n                  ^");
}

TEST_CASE("an error shows only the near part of a long line, and no control characters") {
    const std::string pad(1000, '.');
    const std::string complaint = complaint_at(Document("f", pad + "here\x1B" + pad), "here");
    CHECK(complaint.starts_with("f:1:1001: bad\n"));
    CHECK(complaint.find("here\\x1b") != std::string::npos);
    CHECK(complaint.size() < 200);
}

TEST_CASE("line numbers agree with counting from the start") {
    std::string text;
    for (std::size_t length = 0; length < 60; ++length) text += std::string(length, 'x') + "\n";
    const Document document("f", text);
    std::size_t line = 1;
    for (const char& c : document.text()) {
        REQUIRE(document.line_of(&c) == line);
        if (c == '\n') ++line;
    }
}

TEST_CASE("text past the size limit is refused") {
    CHECK_THROWS_WITH_AS(Document("f", std::string(max_file_bytes + 1, 'x')),
                         "f: larger than the limit of 64 MB", Error);
}
