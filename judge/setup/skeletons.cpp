#include "setup/skeletons.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/lists.h"
#include "cli/options.h"
#include "languages/table.h"
#include "report/terminal.h"
#include "workspace/problem_folder.h"

namespace tckit {
namespace {

struct Skeleton {
    const char* name;
    Helper ProblemFolder::*helper;
    Entry (*entry)(const Signature&);
    const char* command;  // that puts it to use
};

constexpr Skeleton skeletons[] = {
    {"checker", &ProblemFolder::checker, [](const Signature& signature) { return checker_entry(signature); },
     "check"},
    {"filter", &ProblemFolder::filter, filter_entry, "stress"},
    {"generator", &ProblemFolder::generator, generator_entry, "stress"},
    {"reference", &ProblemFolder::reference, reference_entry, "stress"},
};

// These go on from the purpose of a filter.
std::string unread_sentences(const Problem& problem) {
    const ConstraintReading reading = constraints_of(problem);
    std::string text;
    for (const auto* sentences : {&reading.constraints, &reading.promises})
        for (const ConstraintSentence& sentence : *sentences)
            if (sentence.is_unchecked()) text += "\n  \"" + sentence.text + "\"";
    return text.empty() ? "" : "\nThat is:" + text;
}

}  // namespace

bool asks_for_skeletons(const CommandLine& line) {
    return any_item(skeletons, [&](const Skeleton& one) { return line.has(one.name); });
}

int write_skeletons(const CommandLine& line, const Language* wished) {
    if (line.operands().size() != 1) throw Error("name one class, as in `tckit new --reference KnightsTour`");
    if (line.has("template")) throw Error("--template is for a solution, not for a problem's own code");
    const ProblemFolder folder = problem_named(line.operands()[0], Cases::Examples);
    std::string next;
    for (const Skeleton& one : skeletons) {
        if (!line.has(one.name)) continue;
        Entry entry = one.entry(folder.problem.signature);
        if (entry.role == Role::Filter) entry.purpose += unread_sentences(folder.problem);
        const Helper& helper = folder.*one.helper;
        const bool is_free = entry.solves() || !entry.signature.is_design();
        const Language& language = wished != nullptr && is_free ? *wished : language_for(helper.path);
        if (entry.class_name.empty() && !language.writes_helpers)
            throw Error(std::string("a ") + one.name + " cannot be in " + std::string(language.title) +
                        "; only a solution or a reference can");
        const std::string path =
            helper ? helper.path : folder.paths.in_folder(one.name + std::string(language.extensions[0]));
        make_folders(folder.paths.folder);
        print((!helper && create_file(path, language.stub(entry)) ? "wrote " : "kept  ") +
              printable_line(path) + "\n");
        next = "edit " + path + ", then run " + own_name() + " " + one.command;
    }
    print(printable("Next: " + next + " " + shell_word(folder.word) + "\n"));
    return all_is_well;
}

}  // namespace tckit
