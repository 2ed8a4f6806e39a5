#include <doctest/doctest.h>

#include "base/error.h"
#include "languages/table.h"
#include "testing/scratch.h"

namespace tckit::testing {
namespace {

Source source_in(const std::string& language, const std::string& text) {
    return language_named(language).submitted("f", text);
}

std::string compiled_text(const std::string& language, const std::string& text) {
    return source_in(language, text).text;
}

}  // namespace

TEST_CASE("a Python or Java source is submitted byte for byte") {
    for (const char* text : {"", "a", "a\r\nb\r", "# coding: cp1251\ns = '\xFF\xA0'\n",
                             "s = \"\u00A0\u3000\u200B\" // \u2028 x\n"})
        for (const char* language : {"python", "java"}) CHECK(source_in(language, text).submission == text);
    CHECK(source_in("python", "\uFEFF# CUT begin\nx\n# CUT end\na\n").submission == "\uFEFFa\n");
    CHECK(source_in("java", "\uFEFFa\n").submission == "a\n");
    const std::string quoted = "s = '''\n# BEGIN CUT HERE\n'''\n";
    CHECK(source_in("python", quoted).submission == quoted);
}

TEST_CASE("UTF-16 is converted, in every language, and a binary file is refused") {
    using namespace std::string_literals;
    const Scratch scratch;
    for (const char* name : {"a.cpp", "a.py", "a.java"}) {
        CHECK(read_source(scratch.write(name, "\xFF\xFE\xA0\0x\0\r\0\n\0"s)).submission == " x\n");
        CHECK_THROWS_WITH_AS(read_source(scratch.write(name, "\177ELF\0\0\0\0\1"s)),
                             doctest::Contains("binary"), Error);
    }
}

TEST_CASE("the part between a tool's markers is all that counts, and keeps its line numbers") {
    const std::string text =
        "from leetgo_py import *\n# @lc code=begin\r\na\r\n# CUT begin\nb\n# CUT end\nc\n# @lc "
        "code=end\nmain()";
    CHECK(source_in("python", text).submission == "a\r\nc\n");
    CHECK(compiled_text("python", text) == "\n\na\n\n\n\nc\n");
    CHECK(source_in("java",
                    "package p;\nclass Outer {\n  //leetcode submit region begin(Prohibit)\nclass S {}\n"
                    "//leetcode submit region end(Prohibit)\n}")
              .submission == "class S {}\n");
    CHECK(source_in("python", "a\n# @leet start\nb\n").submission == "a\n# @leet start\nb\n");

    const Scratch scratch;
    const Source source = read_source(scratch.write(
        "a.cpp",
        "struct ListNode {};\n// @leet start\n/* struct Pair {}; */ struct TreeNode {};\n// @leet end\n"));
    CHECK(source.submission == "/* struct Pair {}; */ struct TreeNode {};\n");
}

TEST_CASE("an invisible character in code gets a note, and one in a string or a comment does not") {
    CHECK(source_in("python", "s = '\u00A0'  # \u3000\nif s:\n\u00A0\u00A0pass\n")
              .failure_notes.starts_with("f:3: note: this line has the invisible character U+00A0"));
    CHECK(contains(source_in("java", "int\u200B a;").failure_notes, "U+200B"));
    CHECK(source_in("java", "/*\n\u00A0*/ int \u00E9;").failure_notes.empty());
}

TEST_CASE("only a real package declaration is removed, and the compiler keeps one that the code needs") {
    CHECK(source_in("java", "package a.b;\r\nclass A {}\n").submission == "class A {}\n");
    CHECK(compiled_text("java", "/* c */ package\n a . b ; class A {}") ==
          "/* c */        \n         class A {}\n");
    CHECK(source_in("java", "// package a;\npackage b; // mine\n").submission == "// package a;\n // mine\n");
    for (const char* text :
         {"", "/* package a;", "package a", "packaged x;", "class A { String s = \"package a;\"; }"})
        CHECK(source_in("java", text).submission == text);
    CHECK(compiled_text("java", "package a; import static a.S.Q.*;").starts_with("package a;"));
    CHECK(compiled_text("java", "package a; int n = a.length + b.a.N;").starts_with("     "));
}

TEST_CASE("a Python source's files are it and the modules beside it that it imports") {
    const Scratch scratch;
    std::vector<std::string> files = {
        scratch.write("a.py", "import os, lib as unused\nfrom pack.sub import x\n# import unused\n")};
    files.push_back(scratch.write("lib.py", "import a, deep"));
    for (const char* name : {"pack/__init__.py", "pack/sub.py"})
        files.push_back(scratch.write(name, "from . import near"));
    for (const char* name : {"deep.py", "pack/near.py"}) files.push_back(scratch.write(name, ""));
    scratch.write("unused.py", "");
    CHECK(read_source(files[0]).files == files);
}

}  // namespace tckit::testing
