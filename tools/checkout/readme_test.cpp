// Runs each `$ command` of the README in a copy of the checkout, and compares the output shown below it.
#include <doctest/doctest.h>

#include "base/file.h"
#include "base/scan.h"
#include "languages/testing.h"
#include "process/command.h"
#include "testing/kit.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

struct ReadmeStep {
    std::string command;
    std::vector<std::string> output;  // "..." stands for any lines
};

std::vector<ReadmeStep> readme_steps(const std::string& readme) {
    std::vector<ReadmeStep> steps;
    bool in_console = false;
    bool in_document = false;
    for (const std::string_view line : lines_of(readme)) {
        if (line.starts_with("```")) {
            in_console = line == "```console";
        } else if (in_document) {
            steps.back().command.append("\n").append(line);
            in_document = line != "END";
        } else if (in_console && line.starts_with("$ ")) {
            steps.push_back({std::string(line.substr(2)), {}});
            in_document = line.ends_with("<<'END'");
        } else if (in_console) {
            steps.back().output.emplace_back(line);
        }
    }
    return steps;
}

// The line's words, less the measurements and their units.
std::string without_measurements(std::string_view line) {
    std::vector<std::string> words;
    for (const std::string& word : split_words(line)) {
        const bool is_unit = word == "ms" || word == "ms," || word == "s;" || word == "MB";
        if (is_unit && !words.empty()) words.pop_back();
        if (!is_unit) words.push_back(word);
    }
    return joined(words, " ");
}

bool shows(const std::vector<std::string>& shown, const std::string& output) {
    const std::vector<std::string_view> lines = lines_of(output);
    std::size_t next = 0;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const auto matches = [&] {
            return without_measurements(lines[next]) == without_measurements(shown[i]);
        };
        if (shown[i] == "...") continue;
        while (i > 0 && shown[i - 1] == "..." && next < lines.size() && !matches()) ++next;
        if (next == lines.size() || !matches()) return false;
        ++next;
    }
    return next == lines.size();
}

// Only the kit's own problem and cases, since the user may have added to them.
void copy_checkout(const Kit& kit) {
    kit.add_knights_tour();
    for (const std::string name : {"empty-board", "stuck", "tie-column", "tie-row"}) {
        const std::string file = "cases/KnightsTour/" + name + ".txt";
        kit.write(file, read_file(source_path(file)));
    }
    for (const char* name : {"Makefile", "README.md", "docs", "judge", "tools"})
        std::filesystem::create_symlink(source_path(name), kit.path(name));
    for (const char* name : {"tckit", "knight"}) {
        std::filesystem::create_directories(kit.path("build"));
        std::filesystem::copy_file(built_path(name), kit.path("build/") + name);
    }
}

Finished run_script(const Kit& kit, const std::string& script) {
    // make is told that the programs are built, and nothing of the make that runs this test.
    const std::string make =
        "unset MAKEFLAGS MAKELEVEL BUILD P; make() { command make -o build/tckit -o build/knight \"$@\"; }; ";
    const Scratch homes;
    homes.write("my h\xC3\xB4me/.profile", "");
    Invocation invocation = {{"bash", "-ec", make + script}, kit.path(), "", kit.environment};
    invocation.environment.push_back("HOME=" + homes.path("my h\xC3\xB4me"));
    return run(invocation);
}

}  // namespace

TEST_CASE("the README's commands do what it shows, and leave the checkout as it was") {
    if (!has_tool("python3", "the README's commands")) return;
    const Kit kit;
    copy_checkout(kit);
    const std::vector<std::string> files = list_below(kit.path()).files;
    const std::vector<std::string> cases = visible_names(kit.path("cases/KnightsTour"));
    const std::vector<ReadmeStep> steps = readme_steps(read_file(source_path("README.md")));
    REQUIRE(steps.size() >= 8);

    // One shell runs them all. Each step's output ends in a form feed and its exit code.
    std::string script = "set +e\n";
    for (const ReadmeStep& step : steps) script += step.command + "\nprintf '\\f%d' $?\n";
    const Finished done = run_script(kit, script);
    std::string_view rest = done.out;
    for (const ReadmeStep& step : steps) {
        const std::string output(scan::take_front(rest, rest.find('\f')));
        const bool succeeded = scan::take_front(rest, 2) == "\f0";
        INFO(step.command, "\n", output, done.err);
        CHECK((step.output.empty() ? succeeded : shows(step.output, output)));
    }
    CHECK(list_below(kit.path()).files == files);
    CHECK(visible_names(kit.path("cases/KnightsTour")) == cases);
    CHECK(run_script(kit, "make check").status == 0);
}

TEST_CASE("zsh completes commands, flags, their values and classes") {
    if (!has_tool("zsh", "its completion")) return;
    const Kit kit;
    kit.write("solution/Best Run.py", "");
    kit.write("cases/Other/statement.txt", "");
    const char* script = R"zsh(
        compdef() { :; }; _files() { echo files; }; compadd() { shift; print -l -- ${(M)@:#$words[CURRENT]*}; }
        source <($1 completion zsh)
        offer() { words=("$@") CURRENT=$#; _tckit; }
        offer $1 ch; offer $1 check --le; offer $1 new --lang py; offer $1 new --checker B; offer $1 gen --seed B)zsh";
    CHECK(run({{"zsh", "-fc", script, "zsh", built_path("tckit")}, kit.path()}).out ==
          "check\n--legacy\npython\nBest Run\nfiles\nfiles\n");
}

TEST_CASE("the installed kit works without the checkout, completes in bash, and uninstalls") {
    const Kit kit;
    copy_checkout(kit);
    const Finished done = run_script(kit, R"bash(
        make install DESTDIR="$HOME" PREFIX='/o p t' >&2
        mkdir "$HOME/caf$(printf '\303\251') (1)" && cp docs/sample-statement.txt "$HOME"/caf*
        rm -r build cases solution judge
        (
            cd "$HOME"/caf* && PATH="$HOME/o p t/bin:$PATH"
            printf '#include <vector>\nusing namespace std;\nstruct $CLASSNAME$ { $RC$ $METHODNAME$($METHODPARMS$) { return gains.size() > 2 ? 6 : 0; } };\n' >template
            { tckit new sample-statement.txt --template template && tckit check && tckit stress BestRun --count 9 && tckit pack BestRun; } >&2
            source "$HOME/o p t/share/bash-completion/completions/tckit"
            offer() { COMP_WORDS=(tckit "$@") COMP_CWORD=$#; _tckit tckit; echo "${COMPREPLY[*]}"; }
            offer pa; offer check --w; offer stress B; offer new --lang j; offer new --filter B
        )
        make uninstall DESTDIR="$HOME" PREFIX='/o p t' VERSION=
        find "$HOME/o p t" -type f)bash");
    INFO(done.err);
    CHECK(done.status == 0);
    CHECK(done.out == "pack parse\n--watch\nBestRun\njava\nBestRun\n");
}

}  // namespace tckit::testing
