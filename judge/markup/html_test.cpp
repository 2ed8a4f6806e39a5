#include "markup/html.h"

#include <doctest/doctest.h>

using namespace tckit;

namespace {

std::string html_text(std::string_view html) {
    return std::string(flatten_html(html).text());
}

}  // namespace

TEST_CASE("HTML flattens to rows, cells and items") {
    CHECK(html_text("<TR><TD>a:</TD> <td>b</td></tr><tr><td>c") == "a:\tb\nc");
    CHECK(html_text("<ul><li><p>a</p><li>b</ul>") == "• a\n\n• b");
    CHECK(html_text("<ol start='0'><li>a<ol><li>b</ol><li>c</ol>") == "0) a\n  1. b\n1) c");
}

TEST_CASE("HTML keeps the spaces of a string") {
    CHECK(html_text("<p>\" a  b&nbsp;\"\n   c</p>") == "\" a  b \" c");
    CHECK(html_text("<pre>{1,\n 2}</pre>") == "{1,\n 2}");
}

TEST_CASE("a power keeps its meaning") {
    CHECK(html_text("10<sup>-9</sup> 2<sup>n-1</sup>") == "10^-9 2^(n-1)");
}

TEST_CASE("character references are read once, and unknown ones stay") {
    CHECK(html_text("&amp;lt; &#60;&#x3e; &#x1F600; &what; a&b") == "&lt; <> \U0001F600 &what; a&b");
    CHECK(html_text("a&#8195;b&#8203;c&#0;") == "a bc\uFFFD");
}

TEST_CASE("what a browser hides is dropped") {
    CHECK(html_text("<style>p{}</STYLE>a<!-- <p> -->b<script>'</p>'</script><a title='>'>c") == "abc");
}

TEST_CASE("angle brackets that nobody escaped are text") {
    CHECK(html_text("vector<int> a < b <custom>c") == "vector<int> a < b c");
    CHECK(html_text("<pre>\"<x>\"</pre>") == "\"<x>\"");
    CHECK(html_text("<c>\"<b>a<em>b</em>\"</c>") == "\"<b>a*b*\"");
}
