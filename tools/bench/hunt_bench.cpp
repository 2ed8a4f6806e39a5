// How many subtly wrong solutions `stress` exposes in its default time, and what the largest inputs cost it.
//
// A TopCoder problem is a file in hunt/, named for its class. The start of each line says what it is:
//
//   # the fault    : the story    * a constraint    = an example: arguments and result, parted by |
//   + code of the reference    - code of the wrong solution    two spaces: code of both
//
// The one other line is the method's declaration. A LeetCode problem, in hunt/leetcode/, is the fault, the
// statement, a line "--- EXTENSION", and whole sources marked in the same way. A reference throws on an
// illegal input.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <optional>

#include "base/file.h"
#include "bench/bench.h"
#include "process/platform.h"
#include "statement/statement.h"
#include "testing/kit.h"

namespace bench {
namespace {

std::string example_text(std::string line) {
    line.replace(line.rfind(" | "), 3, "\nReturns: ");
    for (std::size_t at = 0; (at = line.find(" | ")) != std::string::npos;) line.replace(at, 3, "\n");
    return line;
}

std::string code_of_side(std::string_view text, char side) {
    std::string code;
    for (const std::string_view line : tckit::lines_of(text))
        if (line.starts_with(' ') || line.starts_with(side)) code.append(line.substr(2)).append("\n");
    return code;
}

class Quarry : public tckit::testing::Kit {
public:
    explicit Quarry(const std::filesystem::path& file) : name_(file.stem()) {
        const std::string text = tckit::read_file(file);
        tckit::contains(text, "\n--- ") ? lay_out_leetcode(text) : lay_out_topcoder(text);
        require(tckit({"check"}).status == 0, name_ + "'s wrong solution to pass the examples");
    }

    // Without compiling or shrinking. A failure counts only if the reference answered its input.
    std::optional<double> ms_to_find() const {
        tckit::testing::Finished done;
        const auto stress = [&](const char* flag, const char* value) {
            std::filesystem::remove(path(saved()));
            done = tckit({"stress", name_, "--seed", "1", "--shrink-time", "0", "--json", flag, value});
        };
        stress("--count", "1");
        const double ms = medians_ms(1, {[&] { stress("--time", "10"); }})[0];
        require(done.status <= 1, "a hunt of " + name_ + ", not: " + done.err);
        if (done.status == 0 || tckit::contains(done.out, "\"expected\": null")) return std::nullopt;
        return ms;
    }

    // The reference takes the wrong solution's place.
    void mend() const { write("solution/" + name_ + extension_, read(own("reference" + extension_))); }

    std::string own(const std::string& file) const { return "cases/" + name_ + "/" + file; }

private:
    void lay_out_topcoder(std::string_view text) {
        tckit::testing::Statement statement = {name_, "", {}, {}, ""};
        for (const std::string_view line : tckit::lines_of(text)) {
            const std::string rest(line.substr(2));
            if (line[1] != ' ') statement.declaration = line;
            if (line[0] == ':') statement.prose += rest;
            if (line[0] == '*') statement.constraints.push_back(rest);
            if (line[0] == '=') statement.examples.push_back(example_text(rest));
        }
        std::string head;
        for (const std::string header : {"algorithm", "cmath", "string", "utility", "vector"})
            head += "#include <" + header + ">\n";
        head += "using namespace std;\nstruct " + name_ + " { " +
                cpp_declaration(tckit::read_statement(name_, statement.text()).signature) + " {\n";
        add_problem(statement, head + code_of_side(text, '-') + "} };\n");
        write(own("reference.cpp"), head + code_of_side(text, '+') + "} };\n");
    }

    void lay_out_leetcode(std::string_view text) {
        const std::size_t story = text.find('\n') + 1;
        const std::size_t mark = text.find("\n--- ");
        const std::size_t code = text.find('\n', mark + 1);
        extension_ = "." + std::string(text.substr(mark + 5, code - mark - 5));
        write(own("statement.txt"), text.substr(story, mark + 1 - story));
        write("solution/" + name_ + extension_, code_of_side(text.substr(code), '-'));
        write(own("reference" + extension_), code_of_side(text.substr(code), '+'));
    }

    std::string saved() const { return own("stress-1.txt"); }

    std::string name_;
    std::string extension_ = ".cpp";
};

void hunt_in(const std::string& folder) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(tckit::testing::source_path(folder)))
        if (entry.is_regular_file()) files.push_back(entry);
    std::sort(files.begin(), files.end());

    std::vector<double> found;
    for (const std::filesystem::path& file : files) {
        const std::optional<double> ms = Quarry(file).ms_to_find();
        std::printf("  %-26s %10s\n", file.stem().c_str(), ms ? tckit::time_text(*ms).c_str() : "escaped");
        std::fflush(stdout);
        if (ms) found.push_back(*ms);
    }
    std::sort(found.begin(), found.end());
    std::printf("  found %zu of %zu, in a median of %s   target: 90%%\n", found.size(), files.size(),
                tckit::time_text(found.empty() ? 0 : found[found.size() / 2]).c_str());
}

// Of the kit or anything that it starts. Our own children include compilers, so a new process does the
// waiting.
double peak_megabytes(const Quarry& quarry, const std::vector<std::string>& words) {
    const pid_t child = fork();
    if (child == 0) _exit(quarry.tckit(words).status);
    int status = 0;
    rusage usage = {};
    require(wait4(child, &status, 0, &usage) == child && status == 0, words[0] + " to pass");
    return static_cast<double>(usage.ru_maxrss) / tckit::platform::maxrss_per_kb / 1024;
}

// The baseline only reads and runs inputs of that size. The hunt also makes them and asks the reference.
void time_largest(const std::string& name, const std::string& what, const std::string& size) {
    constexpr int count = 40;
    constexpr int saved_count = 10;
    const Quarry quarry(tckit::testing::source_path("tools/bench/hunt/leetcode/" + name + ".txt"));
    quarry.mend();
    const std::vector<std::string> hunt = {"stress",   name, "--seed", "1", "--count", std::to_string(count),
                                           "--assume", size};
    const std::vector<std::string> check = {"check", name, "--case", "largest"};
    const auto passing = [&](const std::vector<std::string>& words) {
        return [&] { require(quarry.tckit(words).status == 0, words[0] + " to pass " + name); };
    };
    passing(hunt)();
    const double hunt_mb = peak_megabytes(quarry, hunt);
    const double hunt_ms = medians_ms(3, {passing(hunt)})[0] / count;
    quarry.write(
        quarry.own("largest.txt"),
        quarry.tckit({"gen", name, "--seed", "1", "--count", std::to_string(saved_count), "--assume", size})
            .out);
    const double check_ms = medians_ms(3, {passing(check)})[0] / saved_count;
    const double check_mb = peak_megabytes(quarry, check);
    report("an input of " + what, hunt_ms, "check of a saved one", check_ms, "20 a second");
    std::printf("    %.0f inputs a second; peak memory %.0f MB, %.2fx that of check   target: under 200 MB\n",
                1000 / hunt_ms, hunt_mb, hunt_mb / check_mb);
}

const Group hunt_group("hunt", [] { hunt_in("tools/bench/hunt"); });
const Group leetcode_hunt_group("hunt-leetcode", [] { hunt_in("tools/bench/hunt/leetcode"); });
const Group largest_group("hunt-largest", [] {
    time_largest("richest-stretch", "100,000 numbers", "gains.length == 100000");
    time_largest("depth-of-every-town", "a tree of 100,000 edges", "n == 100000");
});

}  // namespace
}  // namespace bench
