#include "languages/cpp/source.h"

#include <doctest/doctest.h>

#include "base/error.h"
#include "base/file.h"
#include "testing/scratch.h"

namespace tckit::testing {
namespace {

CppSource cpp_file(const std::string& path) {
    return read_cpp_source(path, read_file(path));
}

std::string packed(std::string_view text) {
    const Scratch scratch;
    scratch.write("lib.h", "LIB\n");
    return cpp_file(scratch.write("A.cpp", text)).submission;
}

}  // namespace

TEST_CASE("a source that needs no change is submitted byte for byte") {
    for (const char* text :
         {"int a;", "\xEF\xBB\xBFint a;\r\n", "// caf\xE9\rint a;\r", "#line 9 \"x\"\n#pragma once\n", ""})
        CHECK(packed(text) == text);
}

TEST_CASE("each plugin's cut blocks go, to the end of the file if unclosed") {
    CHECK(packed("a\n  // BEGIN CUT HERE\r\nb\n// END CUT HERE\nc\n") == "a\nc\n");
    CHECK(packed("a\n// CUT begin\nb\n// CUT end\nc\n") == "a\nc\n");
    CHECK(packed("a\n// BEGIN KAWIGIEDIT TESTING\nb\n") == "a\n");
    CHECK(packed("\xEF\xBB\xBF// BEGIN CUT HERE\nit's /* prose\n// END CUT HERE\na\n") ==
          "\xEF\xBB\xBF"
          "a\n");
}

TEST_CASE("what only looks like a marker or an include stays") {
    for (const char* text :
         {"auto s = \"// BEGIN CUT HERE\";\nint a;\n",
          "auto s = R\"x(\n// BEGIN CUT HERE\n#include \"lib.h\"\n)x\";\n",
          "/*\n#include \"lib.h\"\n// CUT begin\n*/\n", "// #include \"lib.h\"\n",
          "// continued \\\n#include \"lib.h\"\n", "// put tests after // BEGIN CUT HERE\nint a;\n"})
        CHECK(packed(text) == text);
    CHECK(packed("int n = 1'000; char q = '\"';\n # include \"lib.h\" // why\n") ==
          "int n = 1'000; char q = '\"';\nLIB\n");
}

TEST_CASE("a header that guards itself appears once, by whatever path") {
    const Scratch scratch;
    scratch.write("lib/base.h", "#pragma once\nBASE");
    scratch.write("lib/guarded.h", "#ifndef G\n#define G\n#include \"base.h\"\n#endif\n");
    scratch.write("lib/other.h", "#include \"../lib/base.h\"\n#include \"guarded.h\"\nOTHER\n");
    const CppSource source =
        cpp_file(scratch.write("A.cpp", "#include \"lib/guarded.h\"\n#include \"lib/other.h\"\n"));
    CHECK(source.submission == "#ifndef G\n#define G\nBASE\n#endif\nOTHER\n");
}

TEST_CASE("a header first included under an #if is still there when that is false") {
    const Scratch scratch;
    scratch.write("once.h", "#pragma once\nONCE\n");
    const CppSource source =
        cpp_file(scratch.write("A.cpp", "#ifdef LOCAL\n#include \"once.h\"\n#endif\n#include \"once.h\"\n"));
    const std::string guarded = "#ifndef TCKIT_ONCE_0\n#define TCKIT_ONCE_0\nONCE\n#endif\n";
    CHECK(source.submission == "#ifdef LOCAL\n" + guarded + "#endif\n" + guarded);
}

TEST_CASE("a cycle of includes is unrolled once, for its guards to end it") {
    const Scratch scratch;
    const std::string path =
        scratch.write("A.cpp", "#ifndef A\n#define A\n#include \"A.cpp\"\n#endif\nREST\n");
    CHECK(cpp_file(path).submission ==
          "#ifndef A\n#define A\n#ifndef A\n#define A\n#error this file includes itself without "
          "end\n#endif\nREST\n#endif\nREST\n");
}

TEST_CASE("includes that are too deep or too many are refused") {
    const Scratch scratch;
    for (int i = 0; i < 70; ++i)
        scratch.write("deep/" + std::to_string(i), "#include \"" + std::to_string(i + 1) + "\"\n");
    CHECK_THROWS_WITH_AS(cpp_file(scratch.path("deep/0")),
                         doctest::Contains("64:1: includes nest more than 64 deep"), Error);
    for (int i = 0; i < 40; ++i) {
        const std::string next = "#include \"" + std::to_string(i + 1) + ".h\"\n";
        scratch.write(std::to_string(i) + ".h", next + next + std::string(5000, ' '));
    }
    CHECK_THROWS_WITH_AS(cpp_file(scratch.path("0.h")), doctest::Contains("limit of 4 MB"), Error);
}

TEST_CASE("the preamble is the leading library includes with the macros among them, and no more") {
    const Scratch scratch;
    const CppSource source = cpp_file(scratch.write(
        "A.cpp", "// hello\n#define NDEBUG\n#include <map> // why\n#define N 5\nint a;\n#include <set>\n"));
    CHECK(source.preamble == "#define NDEBUG\n#include <map>\n");
    CHECK(source.body.starts_with("#line 4 "));
}

}  // namespace tckit::testing
