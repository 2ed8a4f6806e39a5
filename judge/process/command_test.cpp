#include "process/command.h"

#include <doctest/doctest.h>

#include "base/error.h"
#include "base/strings.h"

namespace tckit {

TEST_CASE("a variable splits into words as in a shell, with nothing expanded") {
    CHECK(split_words(R"(  g++ -I"my dir" 'a\b' c\ d $HOME "")") ==
          Words{"g++", "-Imy dir", "a\\b", "c d", "$HOME", ""});
}

TEST_CASE("a command's words reach it as they are") {
    const CommandResult result = run_command({"printf", "[%s]", "a b; $(c)", "*"});
    CHECK(result.succeeded);
    CHECK(result.output == "[a b; $(c)][*]");
    CHECK_FALSE(run_command({"false"}).succeeded);
    CHECK_THROWS_AS(run_command({"no-such-program-anywhere"}), Error);
}

TEST_CASE("a command that runs away is stopped, and its output capped") {
    const CommandResult result = run_command({"yes"}, {}, {.wall_s = 1});
    CHECK(result.timed_out);
    CHECK(result.output.size() < 300000);
    CHECK(contains(result.output, "bytes left out"));
}

}  // namespace tckit
