#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/table.h"
#include "plugins/readers.h"
#include "workspace/identify.h"

namespace tckit {
namespace {

constexpr std::size_t max_data_depth = 1;  // data/sys/

// N.out for N.in and the reverse; "" for any other name.
std::string partner_of(const std::string& path) {
    if (path.ends_with(".in")) return path.substr(0, path.size() - 2) + "out";
    return path.ends_with(".out") ? path.substr(0, path.size() - 3) + "in" : "";
}

// The halves of pairs in a folder and in those just below it, with 2 before 10.
std::vector<std::string> halves_in(const std::string& folder, std::size_t depth = 0) {
    std::vector<std::string> names = visible_names(folder);
    std::stable_sort(names.begin(), names.end(),
                     [](const std::string& a, const std::string& b) { return a.find('.') < b.find('.'); });
    std::vector<std::string> halves;
    for (const std::string& name : names) {
        const std::string path = path_in(folder, name);
        if (!partner_of(name).empty()) halves.push_back(path);
        if (depth < max_data_depth && is_folder(path)) append_all(halves, halves_in(path, depth + 1));
    }
    return halves;
}

// gettc takes demo/ from the statement, and sys/ from a page that has no escapes.
Escapes usual_escapes(const std::string& half) {
    return last_name_of(folder_of(half)) == "sys" ? Escapes::None : Escapes::AsInStatement;
}

TestReadings pair_readings(Files& files, const std::string& input, const Signature& signature) {
    const std::string group = last_name_of(folder_of(input));
    const bool has_group = !group.empty() && !group.starts_with(signature.class_name);
    const std::string output = partner_of(input);
    const TypeNamer type_name = signature.spelling.type_name;
    TestReadings readings = {.file = input};
    for (const Escapes escapes : {Escapes::None, Escapes::AsInStatement}) {
        try {
            const std::string& arguments = files.bytes(input);
            const std::string& result = files.bytes(output);
            // With no backslash, what only the raw reading fits is more likely damaged.
            if (escapes == Escapes::None && usual_escapes(input) != escapes &&
                !contains(arguments + result, "\\"))
                continue;
            (escapes == Escapes::None ? readings.raw : readings.escaped) =
                Case{(has_group ? group : "data") + " " + stem_of(input),
                     read_gettc_values(input, arguments, mapped(signature.params, &Parameter::type), escapes,
                                       type_name),
                     read_gettc_values(output, result, {signature.returns}, escapes, type_name)[0], "", 1};
        } catch (const Error& error) {
            readings.fault = error.what();
        }
    }
    return readings;
}

// The way that tests of one origin are written: the one that gives more of the examples, else the usual one
// unless the other fits more of the tests.
Escapes escapes_of(const std::vector<TestReadings>& tests, const std::vector<Case>& examples, Escapes usual) {
    const auto support = [&](std::optional<Case> TestReadings::*way) {
        std::pair<std::size_t, std::size_t> counts;
        for (const TestReadings& test : tests) {
            const std::optional<Case>& read = test.*way;
            if (!read) continue;
            const auto is_it = [&](const Case& one) {
                return one.args == read->args && one.expected == read->expected;
            };
            counts.first += any_item(examples, is_it) ? 1U : 0U;
            ++counts.second;
        }
        return counts;
    };
    const auto escaped = support(&TestReadings::escaped);
    const auto raw = support(&TestReadings::raw);
    return escaped == raw ? usual : escaped > raw ? Escapes::AsInStatement : Escapes::None;
}

void add_tests(std::vector<TestReadings> tests, Escapes usual, Problem& problem,
               std::vector<FiledCase>& cases) {
    const Escapes escapes = escapes_of(tests, problem.examples, usual);
    for (TestReadings& test : tests) {
        const bool is_raw = test.raw && (escapes == Escapes::None || !test.escaped);
        if (std::optional<Case> read = std::move(is_raw ? test.raw : test.escaped)) {
            cases.push_back({std::move(*read), std::move(test.file)});
        } else {
            problem.unread_tests.push_back(test.fault.substr(0, test.fault.find('\n')));
        }
    }
}

void add_pairs(Files& files, const std::vector<std::string>& halves, Problem& problem,
               std::vector<FiledCase>& cases) {
    std::vector<TestReadings> tests;
    for (std::size_t i = 0; i < halves.size(); ++i) {
        const std::string& half = halves[i];
        if (!path_exists(partner_of(half))) {
            problem.unread_tests.push_back(half + ":1: this test is half of a pair, and " + partner_of(half) +
                                           " is missing");
        } else if (half.ends_with(".in")) {
            tests.push_back(pair_readings(files, half, problem.signature));
        }
        if (i + 1 < halves.size() && folder_of(halves[i + 1]) == folder_of(half)) continue;
        add_tests(std::exchange(tests, {}), usual_escapes(half), problem, cases);
    }
}

std::vector<Case> test_code_in(Files& files, const std::string& path, Problem& problem) {
    const Language& language = language_for(path);
    const Code code(path, files.bytes(path), *language.lexis);
    Signature signature = problem.signature;
    signature.spelling = {language.type_name, language.declaration(solution_entry(signature))};
    return read_test_code(code, signature, files.source(path).outline, problem);
}

// A file that cannot be read whole is read a test at a time.
std::vector<FiledCase> case_file_tests(const std::string& path, const std::string& text,
                                       Problem& problem) try {
    return cases_in(path, text, problem);
} catch (const Error&) {
    return filed_in(path, read_leetgo_tests(path, text, problem));
}

}  // namespace

std::optional<std::string> gettc_folder(const std::string& near, const std::string& class_name) {
    const std::string above = folder_above(near);
    for (const std::string& root : {near, path_in(near, class_name), above, folder_above(above)}) {
        const std::string page = path_in(root, "prob/" + class_name);
        if (path_exists(page + ".html") || path_exists(page + ".md") ||
            (is_folder(path_in(root, "data")) && last_name_of(real_path(root)) == class_name))
            return root;
    }
    return std::nullopt;
}

std::vector<std::string> plugin_tests_near(const std::string& file, const std::string& class_name) {
    const std::string near = folder_of(file);
    std::vector<std::string> paths = {path_in(near, class_name + ".sample"),
                                      path_in(near, class_name + "Test.java")};
    const std::optional<std::string> root = gettc_folder(near, class_name);
    if (root && is_folder(path_in(*root, "data"))) paths.push_back(path_in(*root, "data"));
    std::erase_if(paths, [&](const std::string& path) { return path == file || !path_exists(path); });
    return paths;
}

bool holds_plugin_tests(const std::string& path) {
    if (!is_folder(path)) return path.ends_with(".sample") || path_exists(partner_of(path));
    const std::vector<std::string> halves = halves_in(path);
    return !halves.empty() && path_exists(partner_of(halves[0]));
}

std::vector<FiledCase> read_plugin_tests(Files& files, const std::string& path, Problem& problem) {
    std::vector<FiledCase> cases;
    if (is_folder(path) || !partner_of(path).empty()) {
        add_pairs(files, is_folder(path) ? halves_in(path) : std::vector{path}, problem, cases);
    } else if (path.ends_with(".sample")) {
        add_tests(read_greed_samples(path, files.bytes(path), problem.signature), Escapes::AsInStatement,
                  problem, cases);
    } else if (has_ending(path, ".txt")) {
        cases = case_file_tests(path, files.bytes(path), problem);
    } else if (has_lcpr_tests(files.bytes(path))) {
        cases = filed_in(path, read_lcpr_tests(path, files.bytes(path), problem));
    } else {
        cases = filed_in(path, test_code_in(files, path, problem));
    }
    return cases;
}

}  // namespace tckit
