#include <doctest/doctest.h>

#include "cli/testing.h"

namespace tckit::testing {

TEST_CASE("a hunt in each kind of problem spares a right solution, and saves a case that fails a wrong one") {
    if (!has_tool("python3", "the kinds")) return;
    const Kit kit;
    for (const KindFixture& fixture : kind_fixtures()) {
        if (fixture.name == "employees") continue;  // who may lead whom takes a generator, as the book has
        const std::string right = lay_out_kind(kit, fixture, ".py", false);
        const std::string wrong = lay_out_kind(kit, fixture, ".py", true);
        const auto hunt = [&](const std::string& path) {
            return kit.tckit({"stress", path, "--reference", right, "--seed", "1", "--count", "60",
                              "--shrink-time", "1", "--json"});
        };
        const Finished spared = hunt(right), caught = hunt(wrong);
        INFO(fixture.name, spared.out, spared.err, caught.out, caught.err);
        CHECK(contains(spared.out, "\"failure\": null"));
        CHECK(contains(caught.out, "\"verdict\": \"WA\""));
        CHECK(contains(caught.out, "\"certain\": true"));
        CHECK(kit.tckit({"check", wrong, "--case", "stress-1"}).status == 1);
    }
}

}  // namespace tckit::testing
