#include <doctest/doctest.h>

#include "process/command.h"
#include "process/stamp.h"
#include "testing/kit.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

const Statement constant = {"Constant", "int get(int n)", {"0\nReturns: 1"}};
constexpr std::string_view returns_answer = "struct Constant { int get(int) { return ANSWER; } };\n";

std::string verdict_of(const Kit& kit) {
    return verdicts_in_json(kit.tckit({"check", "--json"}).out);
}

// A compiler that notes each call in calls.log and hands on to the real one.
void use_logging_compiler(Kit& kit, const std::string& extra_flags = "") {
    const std::string commands =
        "echo \"$*\" >>\"${0%/*}/calls.log\"\nexec " + compiler_command() + " " + extra_flags + " \"$@\"";
    kit.environment.push_back("CXX=" + kit.write_script("my compiler", commands));
}

std::size_t calls_with(const Kit& kit, std::string_view word) {
    std::size_t count = 0;
    const std::string log = kit.read("calls.log");
    for (const std::string_view line : lines_of(log)) count += contains(line, word) ? 1U : 0U;
    return count;
}

}  // namespace

TEST_CASE("a program is rebuilt when a header, a flag or the compiler changes, and only then") {
    Kit kit;
    use_logging_compiler(kit);
    kit.add_problem(constant, "#include \"answer.h\"\n" + std::string(returns_answer));
    kit.write("solution/answer.h", "#define ANSWER 1\n");
    CHECK(verdict_of(kit) == "AC");
    const std::size_t compiles = calls_with(kit, " -c ");
    CHECK(verdict_of(kit) == "AC");
    CHECK(calls_with(kit, " -c ") == compiles);

    kit.write("solution/answer.h", "#define ANSWER 2\n");
    CHECK(verdict_of(kit) == "WA");
    kit.write("solution/answer.h", "");
    use_logging_compiler(kit, "-DANSWER=1");
    CHECK(verdict_of(kit) == "AC");
    use_logging_compiler(kit, "-DANSWER=2");
    CHECK(verdict_of(kit) == "WA");
    kit.environment.emplace_back("TCKIT_CXXFLAGS=-UANSWER -DANSWER=1");
    CHECK(verdict_of(kit) == "AC");
}

TEST_CASE("so it is when a header that only the compiler finds changes") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_CXXFLAGS=-I 'my lib'");
    kit.add_problem(constant, "#include <answer.h>\n" + std::string(returns_answer));
    kit.write("my lib/answer.h", "#define ANSWER 1\n");
    CHECK(verdict_of(kit) == "AC");
    kit.write("my lib/answer.h", "#define ANSWER 2\n");
    CHECK(verdict_of(kit) == "WA");
}

TEST_CASE("so it is when a header appears that was not there") {
    Kit kit;
    std::string header = "solution/answer.h";
    SUBCASE("one that the code asks after") {
        kit.add_problem(
            constant, "#if __has_include(\"answer.h\")\n#define ANSWER 2\n#else\n#define ANSWER 1\n#endif\n" +
                          std::string(returns_answer));
    }
    SUBCASE("one that shadows another") {
        kit.environment.emplace_back("TCKIT_CXXFLAGS=-Ifirst");
        kit.write("first/.keep", "");
        kit.add_problem(constant,
                        "#include <cstdlib>\n#define ANSWER EXIT_FAILURE\n" + std::string(returns_answer));
        header = "first/cstdlib";
    }
    CHECK(verdict_of(kit) == "AC");
    kit.write(header, "#define EXIT_FAILURE 2\n");
    CHECK(verdict_of(kit) == "WA");
}

TEST_CASE("a compile error is remembered, until a header that only the compiler finds mends it") {
    Kit kit;
    use_logging_compiler(kit, "-I" + kit.path("lib"));
    kit.add_problem(constant, "#include <answer.h>\n" + std::string(returns_answer));
    kit.write("lib/answer.h", "");
    CHECK(eventually([&] { return age_of(kit.path("lib/answer.h")) > 2.1; }));
    const std::string first = kit.tckit({"check"}).out;
    const std::size_t compiles = calls_with(kit, " -c ");
    CHECK(verdicts_on_screen(first) == "CE");
    CHECK(kit.tckit({"check"}).out == first);
    CHECK(calls_with(kit, " -c ") == compiles);
    kit.write("lib/answer.h", "#define ANSWER 1\n");
    CHECK(verdict_of(kit) == "AC");
}

TEST_CASE("a compiler that fails for reasons of its own gives no verdict") {
    for (const char* trouble :
         {"*unit.o) exit 1",
          "*unit.o) echo 'g++: fatal error: Killed signal terminated program cc1plus'; exit 1",
          "*-pthread*) echo 'ld: cannot find libasan_preinit.o: No such file or directory'; exit 1"}) {
        Kit kit;
        const std::string commands = std::string("case $* in ") + trouble + ";; esac\n" +
                                     "for word; do :; done; case $word in *.o) : >\"$word\";; esac";
        kit.environment.push_back("CXX=" + kit.write_script("compiler", commands));
        kit.add_problem(constant, returns_answer);
        CHECK_MESSAGE(kit.tckit({"check"}).status == 2, trouble);
    }
}

TEST_CASE("a compile error is one even if the judge was started with SIGCHLD ignored") {
    const Kit kit;
    kit.add_problem(constant, "not C++");
    Invocation invocation = kit.invocation({"check"});
    invocation.words.insert(invocation.words.begin(), {"bash", "-c", "trap '' CHLD; exec \"$@\"", "bash"});
    CHECK(verdicts_on_screen(run(invocation).out) == "CE");
}

TEST_CASE("a cache that is unusable, switched off or damaged changes no verdict") {
    Kit kit;
    kit.use_own_cache();
    kit.add_problem(constant, "#define ANSWER 1\n" + std::string(returns_answer));
    SUBCASE("unusable") {
        kit.write(".cache/tckit", "a file, not a folder");
    }
    SUBCASE("off") {
        kit.environment.emplace_back("TCKIT_CACHE_MB=0");
    }
    SUBCASE("damaged") {
        CHECK(verdict_of(kit) == "AC");
        for (const std::string& name : visible_names(kit.path(".cache/tckit"))) {
            const std::string path = ".cache/tckit/" + name;
            const bool is_folder = std::filesystem::is_directory(kit.path(path));
            if (is_folder) std::filesystem::remove_all(kit.path(path));
            kit.write(path, is_folder ? "" : kit.read(path).replace(2000, 100, 100, 'x'));
        }
    }
    CHECK(verdict_of(kit) == "AC");
}

TEST_CASE("includes are precompiled once in the background, then used, and not trusted if damaged") {
    Kit kit;
    kit.use_own_cache();
    kit.environment.emplace_back("TCKIT_PRECOMPILE=1");
    use_logging_compiler(kit);
    const auto solve = [&](const std::string& answer) {
        kit.add_problem(constant,
                        "#include <vector>\n#define ANSWER " + answer + "\n" + std::string(returns_answer));
    };
    const auto settled = [&] {
        return processes_mentioning(kit.path()) == 0 && calls_with(kit, "c++-header") > 0;
    };
    solve("1");
    Running rival(kit.invocation({"check", kit.path("solution/Constant.cpp")}));
    CHECK(kit.tckit({"check", kit.path("solution/Constant.cpp")}).status == 0);
    CHECK(rival.wait().status == 0);
    REQUIRE(eventually(settled));
    CHECK(calls_with(kit, "c++-header") == 1);

    solve("2");
    CHECK(verdict_of(kit) == "WA");
    CHECK(calls_with(kit, "-include ") == 1);

    for (const std::string& name : visible_names(kit.path(".cache/tckit")))
        if (name.ends_with("ch")) kit.write(".cache/tckit/" + name, "damaged");
    solve("2 - 1");
    CHECK(kit.tckit({"check", kit.path("solution/Constant.cpp")}).status == 0);
    CHECK(calls_with(kit, "-include ") == 1);
    CHECK(eventually(settled));
}

TEST_CASE("includes that several solutions share are precompiled during the run") {
    Kit kit;
    kit.use_own_cache();
    kit.environment.emplace_back("TCKIT_PRECOMPILE=1");
    use_logging_compiler(kit);
    for (const std::string name : {"A", "B", "C", "D"})
        kit.add_problem({name, "int get(int n)", {"0\nReturns: 2147483647"}},
                        "#include <climits>\nstruct " + name + " { int get(int) { return INT_MAX; } };");
    CHECK(kit.tckit({"check", "-j", "1"}).status == 0);
    CHECK(calls_with(kit, "c++-header") == 1);
    CHECK(calls_with(kit, "-include ") == 2);
}

}  // namespace tckit::testing
