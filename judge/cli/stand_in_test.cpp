#include <doctest/doctest.h>

#include "testing/kit.h"

namespace tckit::testing {

TEST_CASE("the stand-in for tckit builds the real one, and passes its words on") {
    const Scratch scratch;
    scratch.write("it's here/Makefile", "$(BUILD)/tckit: real\n\trm $@ && cp real $@ && chmod +x $@\n");
    scratch.write("it's here/real", "#!/bin/sh\nprintf '[%s]' \"$@\"\n");
    scratch.write("it's here/build/judge", "");
    REQUIRE(run({{source_path("judge/cli/stand-in"), "build/tckit"}, scratch.path("it's here")}).status == 0);
    for (int call = 0; call < 2; ++call)
        CHECK(run({{scratch.path("it's here/build/tckit"), "add", "a b"}, scratch.path()}).out ==
              "[add][a b]");
}

}  // namespace tckit::testing
