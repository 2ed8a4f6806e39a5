#include "problem/signature.h"

#include <doctest/doctest.h>

#include "base/scan.h"
#include "process/command.h"
#include "testing/scratch.h"

using namespace tckit;

TEST_CASE("a parameter may be named like any macro or type of the library") {
    const testing::Scratch scratch;
    std::string source;
    for (const std::string name :
         {"cerrno", "cfloat", "cinttypes", "climits", "cmath", "csignal", "cstdio", "cstdlib", "ctime"})
        source += "#include <" + name + ">\n";
    Words compile = command_words(environment_variable("CXX").empty() ? "c++" : environment_variable("CXX"));
    compile.insert(compile.end(), {"-std=gnu++20", scratch.write("a.cpp", source)});
    Words list = compile;
    list.insert(list.end(), {"-dM", "-E", "-o", scratch.path("macros")});
    REQUIRE(run_command(list).succeeded);

    const std::string macros = scratch.read("macros") + "#define string\n#define vector\n#define typeof\n";
    const std::vector<std::string_view> lines = lines_of(macros);
    REQUIRE(lines.size() > 500);
    source += "struct string {};\ntemplate <class T> struct vector {};\n";
    for (std::string_view line : lines) {
        scan::take_prefix(line, "#define ");
        const Signature signature{
            "A", "f", {{std::string(scan::take_word(line)), {}}, {"rows", {Scalar::String, 1}}}, {}};
        source += cpp_declaration(signature) + ";\n";
    }
    scratch.write("a.cpp", source);
    compile.emplace_back("-fsyntax-only");
    const CommandResult compiled = run_command(compile);
    INFO(compiled.output.substr(0, 2000));
    CHECK(compiled.succeeded);
}

TEST_CASE("an ordinary name is kept, and a new one is free") {
    CHECK(cpp_parameters({"A", "f", {{"N", {}}, {"MOD", {}}, {"E", {}}, {"count", {}}}, {}}) ==
          "int N, int MOD, int E, int count");
    CHECK(cpp_parameters({"A", "f", {{"errno", {}}, {"errno_", {}}}, {}}) == "int errno__, int errno_");
}
