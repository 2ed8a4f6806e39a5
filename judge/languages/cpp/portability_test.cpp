// Other machines' compilers and libraries, as far as flags and mocks can stand in for them.
#include <doctest/doctest.h>

#include <csignal>

#include "languages/cpp/language.h"
#include "languages/testing.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

const Statement minus_one = {"Minus", "int of(int n)", {"255\nReturns: -1"}};

std::string verdict_with(const std::string& setting, const Statement& statement, std::string_view solution) {
    Kit kit;
    kit.environment.push_back(setting);
    kit.add_problem(statement, solution);
    const Finished done = kit.tckit({"check", "--json"});
    return verdicts_in_json(done.out) + (done.status == 2 ? done.err : "");
}

}  // namespace

TEST_CASE("char is signed and a multiply-add rounds twice, whatever the compiler's default") {
    std::string like_arm = "CXX=" + compiler_command() + " -funsigned-char -ffp-contract=fast";
#ifdef __x86_64__
    if (__builtin_cpu_supports("fma")) like_arm += " -mfma";
#endif
    CHECK(verdict_with(like_arm, minus_one, R"(struct Minus { int of(int n) {
        volatile double tenth = 0.1, ten = 10;
        return tenth * ten - 1 == 0 ? char(n) : 0; } };)") == "AC");
}

TEST_CASE("the call is valid C++98") {
    const Statement first = {
        "First", "String[] of(String[] a, long[] b)", {"{\"x\"}\n{1}\nReturns: {\"x\"}"}};
    CHECK(verdict_with(
              "TCKIT_CXXFLAGS=-std=c++98", first,
              "#include <string>\n#include <vector>\nusing namespace std;\n"
              "struct First { vector<string> of(vector<string> a, vector<long long>) { return a; } };") ==
          "AC");
}

TEST_CASE("a stub includes <bits/stdc++.h> only if the compiler has it, and a solution may in any case") {
    Kit kit;
    kit.write("lib/.keep", "");
    const std::string statement = kit.write("statement.txt", minus_one.text());
    kit.environment.push_back("CXX=" + compiler_command() + " -nostdinc -nostdinc++");
    REQUIRE(kit.tckit({"new", statement}).status == 0);
    CHECK_FALSE(contains(kit.read("solution/Minus.cpp"), "bits/"));

    kit.write("lib/bits/stdc++.h", "");
    kit.environment.push_back("CPATH=" + kit.path("lib"));
    std::filesystem::remove(kit.path("solution/Minus.cpp"));
    REQUIRE(kit.tckit({"new", statement}).status == 0);
    CHECK(contains(kit.read("solution/Minus.cpp"), "#include <bits/stdc++.h>"));
}

TEST_CASE("a stub compiles whatever its parameters are called") {
    const Kit kit;
    const Statement odd = {"Odd",
                           "int of(int result, int string, int errno, int vector, int EOF, String[] rest)",
                           {"1\n2\n3\n4\n5\n{}\nReturns: 0"}};
    REQUIRE(kit.tckit({"new", kit.write("statement.txt", odd.text())}).status == 0);
    CHECK(verdicts_in_json(kit.tckit({"check", "--json"}).out) == "AC");
}

TEST_CASE("each C library's failed assertion is quoted and placed") {
    Build build = {"program"};
    build.files = {"old (2)/A.cpp"};
    for (const char* output : {"program: old (2)/A.cpp:9: int A::f(int): Assertion `g (n) ? 1 : 0' failed.\n",
                               "Assertion failed: g (n) ? 1 : 0 (old (2)/A.cpp: f: 9)\n",
                               "Assertion failed: (g (n) ? 1 : 0), function f, file A.cpp, line 9.\n"}) {
        const LastWords said =
            cpp_last_words({.ending = protocol::Ending::Signal, .amount = SIGABRT, .output = output}, build);
        CHECK(said.fault == "assertion `g (n) ? 1 : 0` failed");
        CHECK(said.place == "old (2)/A.cpp:9");
    }
}

#ifdef __linux__
TEST_CASE("a kernel without memfd_create will do") {
    Kit kit;
    kit.write("mock.cpp", "extern \"C\" int memfd_create(const char*, unsigned) { return -1; }");
    REQUIRE(
        run({{"sh", "-c", compiler_command() + " -shared -fPIC mock.cpp -o mock.so"}, kit.path()}).status ==
        0);
    kit.environment.push_back("LD_PRELOAD=" + kit.path("mock.so"));
    kit.environment.emplace_back("ASAN_OPTIONS=verify_asan_link_order=0");
    kit.add_problem(minus_one, "struct Minus { int of(int) { return -1; } };");
    CHECK(kit.tckit({"check"}).status == 0);
}

// A kit that is built with AddressSanitizer cannot start under such a limit.
extern "C" __attribute__((weak)) void __asan_init();  // NOLINT

TEST_CASE("a hard limit on address space below the memory limit is no verdict" *
          doctest::skip(__asan_init != nullptr)) {
    const Kit kit;
    kit.add_problem(
        minus_one, "char* volatile p; struct Minus { int of(int) { p = new char[900 << 20]; return -1; } };");
    Invocation invocation = kit.invocation({"check", "--memory-limit", "1000"});
    invocation.words.insert(invocation.words.begin(), {"sh", "-c", "ulimit -v 1000000; exec \"$@\"", "sh"});
    const Finished done = run(invocation);
    CHECK(done.status == 2);
    CHECK(contains(done.err, "`ulimit -v` leaves no room"));
}
#endif

TEST_CASE("--gdb stops at the top of the method, with the case's arguments") {
    if (!has_tool("gdb", "--gdb")) return;
    const Kit kit;
    kit.add_problem(minus_one, "struct Minus {\n    int of(int n) {\n        return -n;\n    }\n};\n");
    const Finished done = kit.tckit({"check", "--case", "example 0", "--gdb"}, "print n + 1\nkill\nquit\n");
    INFO(done.out, done.err);
    CHECK(done.status == 0);
    CHECK(contains(done.out, "at solution/Minus.cpp:3"));
    CHECK(contains(done.out, "$1 = 256"));
}

}  // namespace tckit::testing
