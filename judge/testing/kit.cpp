#include "testing/kit.h"

#include <unistd.h>

#include <fstream>

#include "base/file.h"
#include "base/scan.h"

namespace tckit::testing {

std::string Statement::text() const {
    const std::size_t space = declaration.find(' ');
    const std::size_t open = declaration.find('(');
    std::vector<std::string> types;
    for (std::size_t at = open + 1; at < declaration.size(); at = declaration.find_first_of(",)", at) + 2)
        types.push_back(declaration.substr(at, declaration.find(' ', at) - at));
    std::string text = "Problem Statement\n" + prose + "\n\nDefinition\nClass: " + class_name +
                       "\nMethod: " + declaration.substr(space + 1, open - space - 1) +
                       "\nParameters: " + joined(types, ", ") + "\nReturns: " + declaration.substr(0, space) +
                       "\nMethod signature: " + declaration + "\n";
    if (!constraints.empty()) text += "\nConstraints\n- " + joined(constraints, "\n- ") + "\n";
    if (!examples.empty()) text += "\nExamples\n";
    for (std::size_t i = 0; i < examples.size(); ++i)
        text += std::to_string(i) + ")\n" + examples[i] + "\n\n";
    return text;
}

Kit::Kit() {
    static const Scratch shared;
    environment = {"XDG_CACHE_HOME=" + shared.path(),
                   "XDG_CONFIG_HOME=" + path(".config"),
                   "TCKIT_PRECOMPILE=0",
                   "TCKIT_CXXFLAGS=",
                   "VISUAL=",
                   "EDITOR="};
}

void Kit::add_problem(const Statement& statement, std::string_view solution) const {
    write("cases/" + statement.class_name + "/statement.txt", statement.text());
    write("solution/" + statement.class_name + ".cpp", solution);
}

void Kit::add_knights_tour() const {
    for (const char* file :
         {"solution/KnightsTour.cpp", "cases/KnightsTour/statement.txt", "cases/KnightsTour/reference.cpp"})
        write(file, read_file(source_path(file)));
}

Invocation Kit::invocation(std::vector<std::string> words, std::string input) const {
    words.insert(words.begin(), built_path("tckit"));
    return {std::move(words), path(), std::move(input), environment};
}

std::string compiler_command() {
    const char* chosen = std::getenv("CXX");
    return chosen != nullptr && *chosen != '\0' ? chosen : "c++";
}

std::string verdicts_in_json(std::string_view json) {
    constexpr std::string_view key = "\"verdict\": \"";
    std::vector<std::string> verdicts;
    for (std::size_t at = json.find(key); at != scan::npos; at = json.find(key)) {
        json.remove_prefix(at + key.size());
        verdicts.emplace_back(scan::take_word(json));
    }
    if (verdicts.size() > 1) verdicts.erase(verdicts.begin());
    return joined(verdicts, " ");
}

std::string verdicts_on_screen(std::string_view report) {
    std::vector<std::string> verdicts;
    for (std::string_view line : lines_of(report)) {
        if (contains(line, ": CE, ")) verdicts.emplace_back("CE");
        if (!line.starts_with("  ") || !contains(line, " MB") || line.find("  ", 2) == scan::npos) continue;
        line = scan::trim_start(line.substr(line.find("  ", 2)));
        if (scan::is_upper(scan::at(line))) verdicts.emplace_back(scan::take_word(line));
    }
    return joined(verdicts, " ");
}

std::size_t processes_mentioning(const std::string& text) {
    std::size_t count = 0;
    std::error_code ignored;
    for (const auto& process : std::filesystem::directory_iterator("/proc", ignored)) {
        std::string words;
        std::getline(std::ifstream(process.path() / "cmdline"), words);
        count += contains(words, text) ? 1U : 0U;
    }
    return count;
}

bool eventually(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 6000; ++attempt, usleep(10000))
        if (condition()) return true;
    return false;
}

}  // namespace tckit::testing
