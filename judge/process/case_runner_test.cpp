// Scripts stand in for programs that never get as far as serving a case.
#include "process/case_runner.h"

#include <doctest/doctest.h>

#include "base/error.h"
#include "base/paths.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

Service service_of(const std::string& program) {
    return {"the script", {.words = {program}, .folder = folder_of(program)}};
}

}  // namespace

TEST_CASE("a program that dies before its first case is an error, not a verdict") {
    const Scratch scratch;
    const std::string program = scratch.write_script("program", "echo >>\"$0.starts\"; kill -SEGV $$");
    CHECK_THROWS_WITH_AS(CaseRunner(service_of(program), {}).run("", 2), doctest::Contains("did not start"),
                         Error);
    CHECK(scratch.read("program.starts").size() == 1);

    CHECK_THROWS_WITH_AS(CaseRunner(service_of(program), {.sanitized = true}).run("", 2),
                         doctest::Contains("the script did not start"), Error);
    CHECK(scratch.read("program.starts").size() > 10);
}

TEST_CASE("so is one that hangs there, and it is killed") {
    const Scratch scratch;
    std::string commands = "trap '' TERM XCPU\n";
    SUBCASE("asleep") {
        commands += "while :; do sleep 1; done";
    }
    SUBCASE("printing") {
        commands += "while :; do echo AddressSanitizer:DEADLYSIGNAL; done";
    }
    CaseRunner runner(service_of(scratch.write_script("program", commands)), {});
    CHECK_THROWS_WITH_AS(runner.run("", 2), doctest::Contains("did not start"), Error);
    CHECK(eventually([&] { return processes_mentioning(scratch.path()) == 0; }));
}

}  // namespace tckit::testing
