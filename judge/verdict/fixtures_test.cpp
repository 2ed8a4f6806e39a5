// Each file in fixtures/ is a solution, labelled with what must become of it:
//   // verdicts: AC RE AC      for the three examples, or CE
//   // says: TEXT              is in the report, any number of times
//   // flags: WORDS            for `tckit check`
#include <doctest/doctest.h>

#include <mutex>

#include "base/file.h"
#include "languages/cpp/legacy.h"
#include "languages/cpp/precompiled.h"
#include "process/parallel.h"
#include "testing/kit.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

const Statement probe = {"Probe", "int echo(int n)", {"1\nReturns: 1", "2\nReturns: 2", "3\nReturns: 3"}};

struct Fixture {
    std::string name;
    std::string text;

    std::vector<std::string> labels(const std::string& kind) const {
        std::vector<std::string> found;
        for (const std::string_view line : lines_of(text))
            if (line.starts_with("// " + kind + ": ")) found.emplace_back(line.substr(kind.size() + 5));
        return found;
    }

    Words check_words() const { return split_words("check " + joined(labels("flags"), " ")); }
};

std::vector<Fixture> all_fixtures() {
    const std::string folder = source_path("judge/verdict/fixtures/");
    std::vector<Fixture> fixtures;
    for (const std::string& name : visible_names(folder))
        fixtures.push_back({name, read_file(folder + name)});
    return fixtures;
}

void judge_as_json(const Kit& kit, const Fixture& fixture) {
    Words words = fixture.check_words();
    words.emplace_back("--json");
    const Finished done = kit.tckit(words);
    INFO(fixture.name, "\n", done.out, done.err);
    CHECK(verdicts_in_json(done.out) == fixture.labels("verdicts").at(0));
    CHECK(done.status == (fixture.labels("verdicts")[0] == "AC AC AC" ? 0 : 1));
    CHECK(done.out.size() < 100000);
}

void judge_on_screen(const Kit& kit, const Fixture& fixture) {
    const Finished done = kit.tckit(fixture.check_words());
    const std::string all = done.out + done.err;
    INFO(fixture.name, "\n", all);
    CHECK(verdicts_on_screen(done.out) == fixture.labels("verdicts").at(0));
    for (const std::string& phrase : fixture.labels("says")) CHECK_MESSAGE(contains(all, phrase), phrase);
    CHECK_FALSE(contains(all, "tckit_"));
    CHECK(lines_of(all).size() < 50);
}

}  // namespace

TEST_CASE("every fixture gets its one verdict from a cold cache, a warm one, and a precompiled header") {
    const std::vector<Fixture> fixtures = all_fixtures();
    REQUIRE(fixtures.size() > 50);
    const Scratch cache_home;
    const Cache cache(cache_home.path("tckit"), 1 << 30);
    const Compiler usual(BuildMode::Usual);
    const Compiler sanitizing(BuildMode::Sanitized);
    const Compiler lenient = legacy_dialects(usual, BuildMode::Usual)[0].compiler;
    std::mutex precompiling;
    parallel_for(fixtures.size(), core_count(), [&](std::size_t index, std::size_t) {
        const Fixture& fixture = fixtures[index];
        Kit kit;
        kit.environment.push_back("XDG_CACHE_HOME=" + cache_home.path());
        kit.add_problem(probe, fixture.text);
        judge_as_json(kit, fixture);
        judge_on_screen(kit, fixture);
        CHECK(visible_names(kit.path()) == Words{"cases", "solution"});

        const std::string edited = fixture.text + "// edited\n";
        const CppSource source = read_cpp_source(kit.write("solution/Probe.cpp", edited), edited);
        if (source.preamble.empty()) return;  // it has nothing to precompile
        const std::string flags = joined(fixture.labels("flags"), " ");
        const Compiler& compiler = contains(flags, "--debug")    ? sanitizing
                                   : contains(flags, "--legacy") ? lenient
                                                                 : usual;
        const PrecompiledHeader header(source, compiler, cache);
        {
            const std::lock_guard lock(precompiling);
            header.build();
        }
        CHECK(header.find().has_value());
        if (can_be_lean(source, compiler)) CHECK_FALSE(header.find().value().library.empty());
        kit.environment.emplace_back("TCKIT_PRECOMPILE=1");
        judge_on_screen(kit, fixture);
    });
    CHECK(eventually([&] { return processes_mentioning(cache_home.path()) == 0; }));
}

}  // namespace tckit::testing
