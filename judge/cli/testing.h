// Each file in fixtures/kinds is a problem of one kind. Lines that start with `--- ` cut it into parts: the
// statement; what is said of a wrong solution, on that line; and files, named on theirs. A solution is right
// where its WRONG is false, and wrong where that is true.
#pragma once

#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "languages/testing.h"
#include "testing/kit.h"

namespace tckit::testing {

struct KindFixture {
    std::string name;
    std::string statement = {};
    std::string complaint = {};
    std::vector<std::pair<std::string, std::string>> files = {};
};

inline KindFixture kind_fixture(const std::string& path) {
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

inline std::vector<KindFixture> kind_fixtures() {
    const std::string folder = source_path("judge/cli/fixtures/kinds/");
    return mapped(visible_names(folder),
                  [&](const std::string& name) { return kind_fixture(folder + name); });
}

// Returns the solution's path.
inline std::string lay_out_kind(const Kit& kit, const KindFixture& fixture, const std::string& extension,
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

}  // namespace tckit::testing
