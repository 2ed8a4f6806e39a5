#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "base/error.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/scan.h"
#include "base/strings.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "library/same_problem.h"
#include "process/command.h"
#include "report/terminal.h"
#include "setup/commands.h"
#include "setup/importer.h"
#include "statement/case_file.h"
#include "statement/statement.h"

namespace tckit {
namespace {

std::string chosen_name(const CommandLine& line, const ProblemPaths& paths) {
    if (line.operands().size() < 2) {
        std::size_t number = 1;
        while (path_exists(paths.in_folder("case-" + std::to_string(number) + ".txt"))) ++number;
        return "case-" + std::to_string(number);
    }
    std::string name = line.operands()[1];
    if (name.ends_with(".txt")) name.resize(name.size() - 4);
    if (name.empty() || name[0] == '.' || contains(name, "/") || printable_line(name) != name ||
        scan::is_phrase(name, "statement"))
        throw Error("`" + name + "` cannot name a case: give a plain file name, other than `statement`");
    return name;
}

// Empty if the case comes on standard input: from a pipe or a file, or typed for want of an editor.
Words chosen_editor() {
    struct stat input {};
    if (fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode)) return {};
    const std::string visual = environment_variable("VISUAL");
    return command_words(visual.empty() ? environment_variable("EDITOR") : visual);
}

std::string what_to_write(const ProblemFolder& folder) {
    return "the arguments in order, then `" + std::string(folder.problem.signature.site->result_label) +
           ": VALUE` if you know it";
}

std::string blank_form(const ProblemFolder& folder) {
    std::string text =
        "# " + spelled_declaration(folder.problem.signature) + "\n# Write " + what_to_write(folder) + ".\n";
    if (folder.problem.examples.empty()) return text + "\n";
    const std::string example = case_text(folder.problem.examples[0], folder.problem.signature);
    if (example.size() < 1000)
        for (const std::string_view line : lines_of(example)) text.append("#   ").append(line).append("\n");
    return text + "\n";
}

// The editor works on the draft itself, so nothing typed is lost and a second try starts from it.
std::string edited_case(Words editor, const std::string& draft, const ProblemFolder& folder) {
    if (find_program(editor[0]).empty())
        throw Error("no editor named " + editor[0] + "; check $VISUAL and $EDITOR");
    const std::string form = blank_form(folder);
    make_folders(folder.paths.folder);
    if (!create_file(draft, form)) print_aside("Reopening " + printable_line(draft) + "\n");
    editor.push_back(draft);
    const bool succeeded = run_in_foreground({editor});
    std::string text = read_file(draft);
    if (text == form || scan::trim(text).empty()) {
        std::remove(draft.c_str());
        throw Error("nothing was written, so nothing is added");
    }
    if (!succeeded) throw Error("the editor failed; what you typed is in " + draft);
    return text.starts_with(form) ? text.substr(form.size()) : text;
}

std::string keep_draft(const ProblemPaths& paths, const std::string& name, const std::string& text) {
    const std::string draft = paths.in_folder(name + ".draft");
    return create_file(draft, text) ? draft : create_numbered(paths, name, ".draft", text);
}

// Cases may be written as a statement's examples are, but they come with no class and no constraints.
bool is_whole_page(const SavedPage& page, const Declared& declared) try {
    return !page.class_name().empty() || !read_statement(page.path, page.text, declared).constraints.empty();
} catch (const Error&) {
    return false;
}

// A page, such as the archive's, gives those of its cases that the problem lacks.
int add_from_page(const CommandLine& line, const ProblemFolder& folder, const SavedPage& page,
                  const std::string& name) {
    const std::string& origin = page.path;
    const ProblemFolder arrival = readable(problem_stated(page, {}, folder.declared));
    const Signature& signature = arrival.problem.signature;
    if (!takes_same_cases(signature, folder.problem.signature))
        throw Error(origin + " is about another problem: " + signature.class_name + ", with " +
                    spelled_declaration(signature));
    warn_about(arrival.problem);
    const std::vector<std::string> saved =
        save_further_cases(problem_named(line.operands()[0]), arrival.cases, name);
    print(printable(saved.empty() ? "nothing is added: every case of " + origin + " is known already\n"
                                  : "wrote " + saved[0] + "\nNext: " +
                                        command_to_rerun(line, {"check", line.operands()[0]}) + "\n"));
    return all_is_well;
}

int run_add(const CommandLine& line) {
    ProblemFolder folder = problem_named(line.operands()[0], Cases::Examples);
    const bool is_named = line.operands().size() == 2;
    if (is_named && is_regular_file(line.operands()[1]))
        if (const SavedPage page = page_from(line.operands()[1]); page.stated.site != nullptr)
            return add_from_page(line, folder, page, "");
    const std::string name = chosen_name(line, folder.paths);
    const std::string path = folder.paths.in_folder(name + ".txt");
    const std::string draft = folder.paths.in_folder(name + ".draft");
    const Words editor = chosen_editor();
    const std::string taken = path + " exists already; choose another name";
    if (path_exists(path) && (!editor.empty() || isatty(STDIN_FILENO) != 0)) throw Error(taken);

    const std::string text =
        editor.empty() ? typed_or_piped("Type " + what_to_write(folder)) : edited_case(editor, draft, folder);
    if (scan::trim(text).empty()) throw Error("stdin is empty, so nothing is added");
    if (const SavedPage page = {"stdin", text, stated_in(text)};
        editor.empty() && is_whole_page(page, folder.declared))
        return add_from_page(line, folder, page, is_named ? name : "");
    const Signature& signature = folder.problem.signature;
    make_folders(folder.paths.folder);
    try {
        read_cases(editor.empty() ? "stdin" : draft, editor.empty() ? text : read_file(draft), signature);
        if (!create_file(path, text)) throw Error(taken);
    } catch (const Error& error) {
        throw Error(error.what() + ("\nWhat you typed is kept in " +
                                    (editor.empty() ? keep_draft(folder.paths, name, text) : draft)));
    }
    if (!editor.empty()) std::remove(draft.c_str());

    folder.problem.warnings.clear();
    folder.cases = cases_in(path, text, folder.problem);
    warn_about(folder.problem);
    warn_of_violations(folder);
    print(printable("wrote " + path + " with " + counted(folder.cases.size(), "case") + "\nNext: " +
                    command_to_rerun(line, {"check", line.operands()[0], "--case", name}) + "\n"));
    return all_is_well;
}

}  // namespace

Command add_command() {
    return {
        .name = "add",
        .operands = "CLASS [NAME|PAGE]",
        .summary = "Add a case from stdin or $EDITOR, or the further cases of a page",
        .example = "tckit add KnightsTour corner",
        .flags = {},
        .run = run_add,
    };
}

}  // namespace tckit
