#include "languages/cpp/precompiled.h"

#include <doctest/doctest.h>

#include "languages/testing.h"

namespace tckit::testing {

TEST_CASE("a lean header is only for code that has no name of what it leaves out") {
    const Compiler compiler(BuildMode::Usual);
    const auto is_lean = [&](const std::string& code) {
        return can_be_lean(submitted_cpp_source("A.cpp", "#include <bits/stdc++.h>\n" + code), compiler);
    };
    CHECK(is_lean("int futures; // a thread\n") == !compiler.is_clang());
    for (const char* code :
         {"int future;", "int betaf;", "auto x = std::async(f);", "#define T thread\n",
          "#ifdef __cpp_lib_filesystem\n", "#include <boost/any.hpp>\n", "namespace std { int x; }",
          "void* operator new(size_t);", "template < > void f<int>() {}"})
        CHECK_FALSE(is_lean(code));
}

TEST_CASE("a library whose left-out parts declare anything more gets no lean header") {
    const Compiler compiler(BuildMode::Usual);
    if (!has(!compiler.is_clang(), "g++", "the lean header")) return;
    const Scratch scratch;
    const auto gets_flags = [&](const std::string& header) {
        return !lean_flags(scratch.write("all.h", header), compiler, TempFolder(scratch.path()), Cache("", 0))
                    .empty();
    };
    CHECK_FALSE(gets_flags("#include <future>\n"));  // alone, it is all that brings in std::mutex
}

}  // namespace tckit::testing
