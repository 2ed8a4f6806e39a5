// The files in python/fixtures and java/fixtures are labelled as those of verdict/fixtures are. One that
// has the name of a C++ fixture must get the same verdicts.
#include <map>

#include "base/file.h"
#include "languages/table.h"
#include "languages/testing.h"
#include "process/parallel.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

Words twin_labels(const std::string& text, const std::string& kind) {
    Words found;
    for (const std::string_view line : lines_of(text)) {
        const std::string_view comment = line.substr(std::min(line.find_first_not_of("#/"), line.size()));
        if (comment.size() < line.size() && comment.starts_with(" " + kind + ": "))
            found.emplace_back(comment.substr(kind.size() + 3));
    }
    return found;
}

// `json` is that of the fixture's own problem.
void check_twin(const std::string& name, const std::string& text, const std::string& json) {
    const std::string verdicts = twin_labels(text, "verdicts").at(0);
    INFO(name, "\n", json.substr(0, 2000));
    CHECK(verdicts_in_json(json) == verdicts);
    for (const std::string& phrase : twin_labels(text, "says")) CHECK_MESSAGE(contains(json, phrase), phrase);
    for (const char* harness : {"call.py", "host.py", "Call.java", "reflect"})
        CHECK_FALSE(contains(json, harness));
    CHECK(json.size() < 100000);

    const std::string original = source_path("judge/verdict/fixtures/" + stem_of(name) + ".cpp");
    if (path_exists(original)) CHECK(twin_labels(read_file(original), "verdicts").at(0) == verdicts);
}

// Those with the same flags share a run, and so a compiler. With one job, a fixture's cases share a host.
void judge_twins(const Language& language, const std::string& flags, const Words& names) {
    const std::string folder = source_path("judge/languages/" + std::string(language.name) + "/fixtures/");
    const std::string extension(language.extensions[0]);
    const LanguageKit kit(extension);
    kit.add({"Probe", "int echo(int n)", {"1\nReturns: 1", "2\nReturns: 2", "3\nReturns: 3"}}, "");
    Words words = split_words("check --json -j 1 " + flags);
    for (const std::string& name : names) {
        words.push_back(joined({"solution", stem_of(name), "Probe" + extension}, "/"));
        kit.write(words.back(), read_file(folder + name));
    }
    const Finished done = kit.tckit(words);
    INFO(done.err);
    std::size_t start = done.out.find("{\"class\"");
    for (const std::string& name : names) {
        const std::size_t end = done.out.find("{\"class\"", start + 1);
        check_twin(name, read_file(folder + name), done.out.substr(start, end - start));
        CHECK(visible_names(kit.path("solution/" + stem_of(name))).size() == 1);
        start = end;
    }
    CHECK(visible_names(kit.path()) == Words{"cases", "solution"});
}

void judge_all_twins(const std::string& language) {
    const std::string folder = source_path("judge/languages/" + language + "/fixtures/");
    std::map<std::string, Words> by_flags;
    for (const std::string& name : visible_names(folder))
        by_flags[joined(twin_labels(read_file(folder + name), "flags"), " ")].push_back(name);
    REQUIRE(by_flags[""].size() > 15);
    const std::vector<std::pair<std::string, Words>> groups(by_flags.begin(), by_flags.end());
    parallel_for(groups.size(), core_count(), [&](std::size_t index, std::size_t) {
        judge_twins(language_named(language), groups[index].first, groups[index].second);
    });
}

}  // namespace

TEST_CASE("every Python fixture gets its verdict") {
    if (has_tool("python3", "the Python fixtures")) judge_all_twins("python");
}

TEST_CASE("every Java fixture gets its verdict") {
    if (has_tool("javac", "the Java fixtures")) judge_all_twins("java");
}

}  // namespace tckit::testing
