// How many subtly wrong solutions `stress` exposes in its default time, beside the first release.
//
// A problem is a file in hunt/, named for its class. The start of each line says what it is:
//
//   # the fault    : the story    * a constraint    = an example: arguments and result, parted by |
//   + code of the reference    - code of the wrong solution    two spaces: code of both
//
// The one other line is the method's declaration. A reference throws on an illegal input.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "base/file.h"
#include "bench/bench.h"
#include "statement/statement.h"
#include "testing/kit.h"

namespace bench {
namespace {

constexpr double never_found = std::numeric_limits<double>::max();

std::string example_text(std::string line) {
    line.replace(line.rfind(" | "), 3, "\nReturns: ");
    for (std::size_t at = 0; (at = line.find(" | ")) != std::string::npos;) line.replace(at, 3, "\n");
    return line;
}

class Quarry : public tckit::testing::Kit {
public:
    explicit Quarry(const std::filesystem::path& file) : name_(file.stem()) {
        tckit::testing::Statement statement = {name_, "", {}, {}, ""};
        std::string right;
        std::string wrong;
        const std::string text = tckit::read_file(file);
        for (const std::string_view line : tckit::lines_of(text)) {
            const std::string rest(line.substr(2));
            if (line[1] != ' ') statement.declaration = line;
            if (line[0] == ':') statement.prose += rest;
            if (line[0] == '*') statement.constraints.push_back(rest);
            if (line[0] == '=') statement.examples.push_back(example_text(rest));
            if (line[0] == ' ' || line[0] == '+') right += rest + "\n";
            if (line[0] == ' ' || line[0] == '-') wrong += rest + "\n";
        }
        const std::string head =
            "#include <algorithm>\n#include <cmath>\n#include <string>\n#include <utility>\n#include "
            "<vector>\n"
            "using namespace std;\nstruct " +
            name_ + " { " + cpp_declaration(tckit::read_statement(file, statement.text()).signature) + " {\n";
        add_problem(statement, head + wrong + "} };\n");
        write("cases/" + name_ + "/reference.cpp", head + right + "} };\n");
        require(tckit({"check"}).status == 0, name_ + "'s wrong solution to pass the examples");
    }

    // Without compiling or shrinking. A failure counts only if the reference answered its input.
    double ms_to_find(const std::string& program) const {
        tckit::testing::Finished done;
        const auto stress = [&](const char* flag, const char* value) {
            std::filesystem::remove(path(saved()));
            tckit::testing::Invocation words =
                invocation({"stress", name_, "--seed", "1", "--shrink-time", "0", flag, value});
            words.words[0] = program;
            done = tckit::testing::run(words);
        };
        stress("--count", "1");
        const double ms = medians_ms(1, {[&] { stress("--time", "10"); }})[0];
        require(done.status <= 1, "a hunt of " + name_ + ", not: " + done.err);
        return done.status == 1 && tckit::contains(read(saved()), "Returns:") ? ms : never_found;
    }

private:
    std::string saved() const { return "cases/" + name_ + "/stress-1.txt"; }

    std::string name_;
};

std::string first_release() {
    if (const char* given = std::getenv("TCKIT_RELEASE")) return std::filesystem::absolute(given);
    const std::string folder = tckit::testing::built_path("release");
    const char* script = R"(mkdir -p "$0" && git archive 3bd250c | tar -xC "$0" && )"
                         R"(MAKEFLAGS= make -C "$0" BUILD=build build/tckit)";
    require(tckit::testing::run({{"sh", "-c", script, folder}, tckit::testing::source_path("")}).status == 0,
            "commit 3bd250c to build, or TCKIT_RELEASE to name its tckit");
    return folder + "/build/tckit";
}

double median_of(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times.empty() ? 0 : times[times.size() / 2];
}

void time_hunts() {
    const std::string programs[] = {tckit::testing::built_path("tckit"), first_release()};
    const std::filesystem::directory_iterator folder(tckit::testing::source_path("tools/bench/hunt"));
    std::vector<std::filesystem::path> files(begin(folder), end(folder));
    std::sort(files.begin(), files.end());

    std::vector<double> found[2];
    std::vector<double> found_by_both[2];
    const auto cell = [](double ms) { return ms == never_found ? "escaped" : tckit::time_text(ms); };
    std::printf("  %-16s %10s %10s\n", "time to find", "now", "3bd250c");
    for (const std::filesystem::path& file : files) {
        const Quarry quarry(file);
        const double ms[] = {quarry.ms_to_find(programs[0]), quarry.ms_to_find(programs[1])};
        std::printf("  %-16s %10s %10s\n", file.stem().c_str(), cell(ms[0]).c_str(), cell(ms[1]).c_str());
        std::fflush(stdout);
        for (int side = 0; side < 2; ++side) {
            if (ms[side] != never_found) found[side].push_back(ms[side]);
            if (std::max(ms[0], ms[1]) != never_found) found_by_both[side].push_back(ms[side]);
        }
    }
    std::printf("  found %zu of %zu, and 3bd250c %zu, of which %zu lost   target: 90%%, and none lost\n",
                found[0].size(), files.size(), found[1].size(), found[1].size() - found_by_both[1].size());
    report("median time to find, of those found", median_of(found[0]), "3bd250c", median_of(found[1]), "");
    report("the same, of those that both find", median_of(found_by_both[0]), "3bd250c",
           median_of(found_by_both[1]), "");
}

const Group hunt_group("hunt", time_hunts);

}  // namespace
}  // namespace bench
