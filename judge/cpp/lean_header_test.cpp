#include "cpp/lean_header.h"

#include <doctest/doctest.h>

#include "testing/scratch.h"

namespace tckit::testing {

TEST_CASE("a lean header is only for code that has no name of what it leaves out") {
    const Compiler compiler(BuildMode::Usual);
    const auto is_lean = [&](const std::string& code) {
        return can_be_lean(submitted_cpp_source("A.cpp", "#include <bits/stdc++.h>\n" + code), compiler);
    };
    CHECK(is_lean("int futures; // a thread\n") == !compiler.is_clang());
    for (const char* code : {"int future;", "auto x = std::async(f);", "#define T thread\n",
                             "#ifdef __cpp_lib_filesystem\n", "#include <boost/any.hpp>\n"})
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
    CHECK(gets_flags("#include <bits/stdc++.h>\n"));
    CHECK_FALSE(gets_flags("#include <future>\n"));  // alone, it is all that brings in std::mutex
}

}  // namespace tckit::testing
