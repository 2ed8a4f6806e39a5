#include "languages/cpp/lean_header.h"

#include <doctest/doctest.h>

#include "languages/cpp/precompiled.h"
#include "testing/kit.h"

namespace tckit::testing {

TEST_CASE("a lean header is only for code that has no name of what it leaves out") {
    const Compiler compiler(BuildMode::Usual);
    const auto is_lean = [&](const std::string& code) {
        return can_be_lean(submitted_cpp_source("A.cpp", "#include <bits/stdc++.h>\n" + code), compiler);
    };
    CHECK(is_lean("int futures; // a thread\n") == !compiler.is_clang());
    for (const char* code : {"int future;", "int betaf;", "auto x = std::async(f);", "#define T thread\n",
                             "#ifdef __cpp_lib_filesystem\n", "#include <boost/any.hpp>\n",
                             "namespace std { int x; }", "template < > void f<int>() {}"})
        CHECK_FALSE(is_lean(code));
}

TEST_CASE("a library whose left-out parts declare anything more gets no lean header") {
    const Compiler compiler(BuildMode::Usual);
    if (compiler.is_clang()) return;  // which keeps its instantiations, and has no use for one
    const Scratch scratch;
    const auto gets_flags = [&](const std::string& header) {
        return !lean_flags(scratch.write("all.h", header), compiler, TempFolder(scratch.path()), Cache("", 0))
                    .empty();
    };
    CHECK_FALSE(gets_flags("#include <future>\n"));  // alone, it is all that brings in std::mutex
}

// Only by pasting a name together can code tell that it is compiled with the lean header.
TEST_CASE("a solution is judged through the lean header, and without it if it needs what is left out") {
    const Compiler compiler(BuildMode::Usual);
    if (!can_be_lean(submitted_cpp_source("A.cpp", "#include <bits/stdc++.h>\n"), compiler)) return;
    Kit kit;
    kit.use_own_cache();
    kit.environment.emplace_back("TCKIT_PRECOMPILE=1");
    const auto verdict_of = [&](const std::string& body, const std::string& before = "") {
        kit.add_problem({"Sum", "int of(int[] a)", {"{3, 1, 3}\nReturns: 4"}},
                        "#include <bits/stdc++.h>\nusing namespace std;\n#define PASTE(a, b) a##b\n" +
                            before + "struct Sum { int of(vector<int> a) {\n" + body + "\n} };");
        return verdicts_in_json(kit.tckit({"check", "--json"}).out);
    };
    const Cache cache(kit.path(".cache/tckit"), 1 << 30);
    PrecompiledHeader(submitted_cpp_source("A.cpp", "#include <bits/stdc++.h>\n"), compiler, cache).build();

    CHECK(verdict_of("#if PASTE(_GLIB, CXX_FUTURE)\nreturn 0;\n#endif\n"
                     "set<int> s(a.begin(), a.end()); return accumulate(s.begin(), s.end(), 0);") == "AC");
    CHECK(verdict_of("return PASTE(fut, ure)<int>().valid() ? 0 : 4;") == "AC");
    CHECK(verdict_of(
              "vector<pair<int, int>> v; for (int x : a) v.push_back({x, 0}); sort(v.begin(), v.end());\n"
              "map<int, int> m; queue<int> q({1}); return v[2].first + m[0] + q.front();") == "AC");
    CHECK(verdict_of("return *set<int>(a.begin(), a.end()).begin() + 1;",
                     "#define NOTHING\ntemplate <NOTHING> struct std::less<int> : greater<int> {};\n") ==
          "AC");
}

}  // namespace tckit::testing
