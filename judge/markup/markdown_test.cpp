#include "markup/flatten.h"

#include <doctest/doctest.h>

using namespace tckit;

namespace {

std::string markdown_text(std::string_view markdown) {
    return std::string(flatten_markdown(markdown).text());
}

}  // namespace

TEST_CASE("Markdown loses its marks") {
    CHECK(markdown_text("## A\n- **b**: `c_d` [e](f) 0\\) &lt;") == "A\n• b: c_d e 0) <\n");
    CHECK(markdown_text("|a|b|\n|---|---|") == " a b \n\n");
}

TEST_CASE("values in Markdown keep their marks") {
    for (const std::string line :
         {R"x({"*a*", "_b_ `c` [d](e)", "<b>\"|"})x", R"('*' '\\' '\'')", "a*b*c", "#..#"})
        CHECK(markdown_text(line) == line + "\n");
    CHECK(markdown_text("`\"a`b\"`") == "\"a`b\"\n");
}

TEST_CASE("code in Markdown is kept as it stands") {
    CHECK(markdown_text("```cpp\n# *a* &lt;\n```") == "\n# *a* &lt;\n\n");
    CHECK(markdown_text("a\n\n    \"&lt;\"") == "a\n\n    \"&lt;\"\n");
    CHECK(markdown_text("<pre>\n&quot;_a_&quot;</pre>_b_") == "\n\n\"_a_\"\nb\n");
}

TEST_CASE("Markdown keeps its powers, subscripts and pictures") {
    CHECK(markdown_text("2<sup>n-1</sup> A<sub>i</sub>") == "2^(n-1) A_i\n");
    CHECK(markdown_text("So! ![map](a_1.png \"Map\") <img src='b.png'>") ==
          "So! [picture: a_1.png] [picture: b.png]\n");
}
