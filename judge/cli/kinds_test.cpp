#include <doctest/doctest.h>

#include "cli/testing.h"

namespace tckit::testing {

TEST_CASE("each kind of problem passes a right solution and fails a wrong one, in every language") {
    if (!has_tool("python3", "the kinds") || !has_tool("javac", "the kinds")) return;
    Kit kit;
    kit.environment.emplace_back("TCKIT_PRECOMPILE=1");
    std::vector<std::pair<std::string, std::string>> wrong;
    for (const KindFixture& fixture : kind_fixtures()) {
        for (const std::string extension : {".cpp", ".py", ".java"}) {
            lay_out_kind(kit, fixture, extension, false);
            wrong.emplace_back(lay_out_kind(kit, fixture, extension, true), fixture.complaint);
        }
    }
    const std::string count = std::to_string(wrong.size());
    const Finished passed = kit.tckit({"check", "right"});
    CHECK_MESSAGE(contains(passed.out, count + " problems: " + count + " AC"), passed.out, passed.err);
    const Finished failed = kit.tckit({"check", "wrong"});
    CHECK_MESSAGE(contains(failed.out, count + " problems: " + count + " WA"), failed.out, failed.err);
    for (const auto& [path, complaint] : wrong) {
        const std::string rest = failed.out.substr(failed.out.find(path));
        CHECK_MESSAGE(contains(lines_of(rest)[0], complaint), lines_of(rest)[0]);
    }
}

TEST_CASE("a kind's cases can be typed, and a checker of the user's own gets its nodes") {
    if (!has_tool("python3", "the kinds")) return;
    const Kit kit;
    const auto laid_out = [&](const std::string& name, bool is_wrong) {
        return lay_out_kind(kit, kind_fixture(source_path("judge/cli/fixtures/kinds/" + name + ".txt")),
                            ".py", is_wrong);
    };
    const std::string pick = laid_out("hidden-version", true);
    CHECK(contains(kit.tckit({"check", pick, "--input", "20, 7"}).out, "expected 7"));
    const std::string rows = laid_out("next-pointers", false);
    CHECK(kit.tckit({"add", rows, "pair"}, "Input: [1,2]\nOutput: [1,#,2,#]\n").status == 0);
    CHECK(verdicts_on_screen(kit.tckit({"check", rows}).out) == "AC AC");
    CHECK(contains(kit.tckit({"add", laid_out("random-links", false), "stray"}, "[[1,5]]\n").err,
                   "with an index of the list"));

    const std::string graph = laid_out("graph-copy", false);
    kit.write(folder_of(graph) + "/graph-copy.cases/checker.cpp",
              "string check(Node* given, Node* received) {\n"
              "    return given ? to_string(given->neighbors[0]->val * 10 + received->neighbors[0]->val) : "
              "\"\";\n}\n");
    const Finished checked = kit.tckit({"check", graph});
    CHECK(verdicts_on_screen(checked.out) == "WA AC");
    CHECK(contains(checked.out, "32"));
}

}  // namespace tckit::testing
