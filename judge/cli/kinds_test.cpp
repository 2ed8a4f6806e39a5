// Each file in fixtures/kinds is a problem of one kind. Lines that start with `--- ` cut it into parts: the
// statement; what is said of a wrong solution, on that line; and files, named on theirs. A solution is right
// where its WRONG is false, and wrong where that is true.
#include <doctest/doctest.h>

#include "base/file.h"
#include "base/paths.h"
#include "languages/testing.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

struct KindFixture {
    std::string name;
    std::string statement = {};
    std::string complaint = {};
    std::vector<std::pair<std::string, std::string>> files = {};
};

KindFixture kind_fixture(const std::string& path) {
    KindFixture fixture = {stem_of(path)};
    const std::string text = read_file(path);
    for (const std::string_view line : lines_of(text)) {
        if (!line.starts_with("--- ")) {
            (fixture.files.empty() ? fixture.statement : fixture.files.back().second).append(line) += '\n';
        } else if (fixture.complaint.empty()) {
            fixture.complaint = line.substr(4);
        } else {
            fixture.files.emplace_back(line.substr(4), "");
        }
    }
    return fixture;
}

// Returns the solution's path.
std::string lay_out_kind(const Kit& kit, const KindFixture& fixture, const std::string& extension,
                         bool is_wrong) {
    const std::string stem = (is_wrong ? "wrong/" : "right/") + fixture.name + extension + "/" + fixture.name;
    kit.write(stem + ".txt", fixture.statement);
    for (auto [name, code] : fixture.files) {
        const char* truths[] = {extension == ".py" ? "False" : "false", extension == ".py" ? "True" : "true"};
        for (std::size_t at = 0; (at = code.find("WRONG")) != std::string::npos;)
            code.replace(at, 5, truths[is_wrong ? 1 : 0]);
        if (name == extension || !name.starts_with('.'))
            kit.write(name == extension ? stem + name : stem + ".cases/" + name, code);
    }
    return stem + extension;
}

}  // namespace

TEST_CASE("each kind of problem passes a right solution and fails a wrong one, in every language") {
    if (!has_tool("python3", "the kinds") || !has_tool("javac", "the kinds")) return;
    Kit kit;
    kit.environment.emplace_back("TCKIT_PRECOMPILE=1");
    std::vector<std::pair<std::string, std::string>> wrong;
    const std::string folder = source_path("judge/cli/fixtures/kinds/");
    for (const std::string& name : visible_names(folder)) {
        const KindFixture fixture = kind_fixture(folder + name);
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

}  // namespace tckit::testing
