#include "markup/flatten.h"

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
    CHECK(html_text("2<sup><b>n</b>+1</sup> 2<sup>2k</sup> 10<sup>&minus;6</sup>") == "2^(n+1) 2^(2k) 10^-6");
    CHECK(html_text("2<sup>2<sup>n</sup>+1</sup> 2×10⁵") == "2^(2^n+1) 2×10⁵");
}

TEST_CASE("a subscript does not run into its base") {
    CHECK(html_text("A<sub>i</sub> A<SUB>i+1</SUB> 101<sub>2</sub>") == "A_i A_(i+1) 101_2");
}

TEST_CASE("a picture keeps its address") {
    CHECK(html_text("<IMG alt='src=x' data-src=y SRC = \"a b?c&amp;d\">") == "[picture: a%20b?c&d]");
    CHECK(html_text("<img src=a.png> <img> <img src='data:image/png,AAAA'>") ==
          "[picture: a.png] [picture] [picture]");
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
