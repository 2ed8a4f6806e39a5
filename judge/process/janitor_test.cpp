#include <doctest/doctest.h>

#include <csignal>

#include "testing/kit.h"

namespace tckit::testing {

TEST_CASE("whatever ends the kit, no process of it runs on and no folder of it stays") {
    // A stuck compiler has a child, as real ones do. The other one makes a program that is stuck.
    const std::string stuck = "sh -c 'echo >\"$0/started\"; while :; do sleep 1; done' \"$HERE\"; exit 1\n";
    const std::string compilers[] = {
        "case $* in *' -c '*) " + stuck + "esac",
        "while [ $# -gt 0 ]; do [ \"$1\" = -o ] && cp \"$HERE/stuck\" \"$2\"; shift; done; true"};
    for (const std::string& compiler : compilers) {
        for (const auto& ending : {std::pair{SIGINT, false}, {SIGKILL, false}, {SIGKILL, true}}) {
            const int signal = ending.first;
            const bool watches = ending.second;
            INFO(compiler, signal, watches);
            Kit kit;
            kit.use_own_cache();
            kit.write_script("stuck", stuck);
            kit.environment.push_back("HERE=" + kit.path());
            kit.environment.push_back("CXX=" + kit.write_script("compiler", compiler));
            kit.add_problem({"Same", "int of(int n)", {"1\nReturns: 1"}}, "struct Same { int of(int n); };");
            Running check(
                kit.invocation({"check", kit.path("solution/Same.cpp"), watches ? "--watch" : "--all"}));
            REQUIRE(eventually([&] { return kit.has("started"); }));
            check.send(signal);
            CHECK(check.wait().status == 128 + signal);
            CHECK(eventually([&] { return processes_mentioning(kit.path()) == 0; }));
            for (const auto& entry : std::filesystem::directory_iterator(kit.path(".cache/tckit")))
                CHECK_FALSE(entry.path().filename().string().starts_with("tckit-"));
        }
    }
}

}  // namespace tckit::testing
