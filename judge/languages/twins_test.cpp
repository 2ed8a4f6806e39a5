// The files in python/fixtures and java/fixtures are labelled as those of verdict/fixtures are. One that
// has the name of a C++ fixture must get the same verdicts.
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

void judge_twin(const Language& language, const std::string& path) {
    const std::string text = read_file(path);
    const std::string verdicts = twin_labels(text, "verdicts").at(0);
    const LanguageKit kit{std::string(language.extensions[0])};
    kit.add({"Probe", "int echo(int n)", {"1\nReturns: 1", "2\nReturns: 2", "3\nReturns: 3"}}, text);
    const Finished done = kit.tckit(split_words("check " + joined(twin_labels(text, "flags"), " ")));
    const std::string all = done.out + done.err;
    INFO(path, "\n", all);
    CHECK(verdicts_on_screen(done.out) == verdicts);
    CHECK(done.status == (verdicts == "AC AC AC" ? 0 : 1));
    for (const std::string& phrase : twin_labels(text, "says")) CHECK_MESSAGE(contains(all, phrase), phrase);
    for (const char* harness : {"call.py", "host.py", "Call.java", "reflect", "--debug"})
        CHECK_FALSE(contains(all, harness));
    CHECK(lines_of(all).size() < 50);
    CHECK(visible_names(kit.path()) == Words{"cases", "solution"});
    CHECK(visible_names(kit.path("solution")).size() == 1);

    const std::string original = source_path("judge/verdict/fixtures/" + stem_of(path) + ".cpp");
    if (path_exists(original)) CHECK(twin_labels(read_file(original), "verdicts").at(0) == verdicts);
}

void judge_twins(const std::string& name) {
    const std::string folder = source_path("judge/" + name + "/fixtures/");
    const Words files = visible_names(folder);
    REQUIRE(files.size() > 25);
    parallel_for(files.size(), core_count(), [&](std::size_t index, std::size_t) {
        judge_twin(language_named(name), folder + files[index]);
    });
}

}  // namespace

TEST_CASE("every Python fixture gets its verdict") {
    if (has_tool("python3", "the Python fixtures")) judge_twins("python");
}

TEST_CASE("every Java fixture gets its verdict") {
    if (has_tool("javac", "the Java fixtures")) judge_twins("java");
}

}  // namespace tckit::testing
