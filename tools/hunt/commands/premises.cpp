#include "hunt/commands/premises.h"

#include "base/escape.h"
#include "base/strings.h"
#include "cli/options.h"
#include "languages/table.h"
#include "library/library.h"
#include "report/problem_report.h"
#include "report/terminal.h"

namespace tckit::commands {
namespace {

std::string explanation(const ProblemFolder& folder, const Legality& legality) {
    const std::string sentences = unenforced_sentences(legality.understood.sentences());
    std::string text = "These are not checked, so an input may be illegal:\n" +
                       (sentences.empty() ? dashed_lines(legality.unchecked) : sentences);
    if (!legality.kept.assumed().empty())
        text += "These habits of the known cases are assumed instead; --loose drops them:\n" +
                dashed_lines(legality.kept.assumed());
    const Signature& signature = folder.problem.signature;
    const Language& language = language_for(folder.filter.path);
    const std::string extension(language.extensions[0]);
    return text + "To enforce a sentence, restate it with --assume, or write one of these in " +
           printable_line(folder.paths.folder) + ":\n" + padded("  filter" + extension, 17) +
           language.declaration(filter_entry(signature)) + "\n" + padded("  generator" + extension, 17) +
           language.declaration(generator_entry(signature)) + "\n";
}

}  // namespace

std::vector<Flag> with_premise_flags(std::vector<Flag> flags) {
    flags.insert(flags.end(),
                 {{"assume", "TEXT", "one more constraint, such as 'n <= 8'; may be repeated"},
                  {"loose", "", "keep only the understood constraints, not the known cases' habits"},
                  {"explain", "", "list the unchecked sentences, and the habits that stand in for them"}});
    return flags;
}

Premises premises_of(const CommandLine& line) {
    return {line.has("loose"), line.texts("assume")};
}

std::string dashed_lines(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += "  - " + printable_line(line) + "\n";
    return text;
}

std::string legality_note(const CommandLine& line, const ProblemFolder& folder, const Supply& supply) {
    const std::vector<std::string>& unchecked = supply.legality().unchecked;
    if (unchecked.empty()) return "";
    if (line.has("explain")) return explanation(folder, supply.legality());
    if (supply.proposals().has_generator()) return "";
    return "Unchecked, so an input may be illegal: " + printable_line(unchecked[0]) + " (" +
           (unchecked.size() == 1 ? "" : "and " + std::to_string(unchecked.size() - 1) + " more; ") +
           "see --explain)\n";
}

std::string habits_phrase(const Legality& legality) {
    const std::size_t habits = legality.kept.assumed().size();
    return habits == 0 ? "" : counted(habits, "habit") + " of the known cases; --loose drops them";
}

std::string command_to_hunt(const CommandLine& line, const ProblemPaths& paths, std::uint64_t seed,
                            const std::vector<std::string>& further, const std::string& command) {
    std::vector<std::string> words = {command, word_for(paths), "--seed", std::to_string(seed)};
    for (const std::string flag : {"count", "reference", "assume"})
        for (const std::string& value : line.texts(flag)) words.insert(words.end(), {"--" + flag, value});
    for (const std::string flag : {"loose", "slowest"})
        if (line.has(flag)) words.push_back("--" + flag);
    words.insert(words.end(), further.begin(), further.end());
    return printable_line(command_to_rerun(line, words));
}

std::string ways_to_settle(const CommandLine& line, const ProblemFolder& folder, std::uint64_t seed) {
    const std::string for_good = folder.statement.empty() || collection_around(folder.statement) != nullptr
                                     ? ""
                                     : " (for good, in " + printable_line(folder.statement) + ")";
    return "If it is illegal, reword the rule plainly" + for_good + ", or write a filter:\n  " +
           command_to_hunt(line, folder.paths, seed, {"--assume", "THE RULE"}) + "\n  " +
           printable_line(own_name() + " new --filter " + shell_word(folder.word)) + "\n";
}

}  // namespace tckit::commands
