#include "setup/importer.h"

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/lists.h"
#include "base/strings.h"
#include "library/same_problem.h"
#include "setup/stub.h"
#include "statement/statement.h"
#include "workspace/selection.h"

namespace tckit {

Importer::Importer(Workspace workspace, StubChoice stubs)
    : workspace_(std::move(workspace)), stubs_(std::move(stubs)) {
    const Language& language = stubs_.written_in();
    if (!template_for(language).empty()) solution_stub(language, {}, "", template_for(language));
}

std::string Importer::template_for(const Language& language) const {
    return stubs_.template_path.empty() ? user_template_path(language) : stubs_.template_path;
}

std::string Importer::solution_path(const std::string& class_name, const Language& language) const {
    const std::string stem = path_in(workspace_.solution_folder(), class_name);
    for (const std::string& path : sources_named(stem))
        if (language_of(path) == &language) return path;
    return stem + std::string(language.extensions[0]);
}

void Importer::note(const std::string& verb, const std::string& path, const std::string& remark) {
    if (noted_.insert(path).second) log_ += verb + " " + path + remark + "\n";
}

void Importer::leave_out(const std::string& path, const std::string& reason) {
    log_ += "left out " + (reason.starts_with(path + ":") ? "" : path + ": ") + reason + "\n";
}

std::string Importer::counts() const {
    const std::vector<std::string_view> lines = lines_of(log_);
    const auto count_of = [&](std::string_view verb) {
        return static_cast<std::size_t>(std::count_if(
            lines.begin(), lines.end(), [&](std::string_view line) { return line.starts_with(verb); }));
    };
    return counted(count_of("wrote "), "file") + " written, " + std::to_string(count_of("kept ")) +
           " kept, " + std::to_string(count_of("left out ")) + " left out";
}

void Importer::copy(const std::string& from, const std::string& text, const std::string& to,
                    const std::string& remark) {
    if (!path_exists(to) && create_file(to, text)) return note("wrote", to, ", from " + from + remark);
    note("kept ", to);
    if (read_regular_file(to) != text) leave_out(from, to + " is there already, and differs");
}

// What the workspace has of it. With no statement on either side, the signature is that of the first solution
// to come.
ProblemFolder Importer::kept_problem(const ProblemFolder& arrival, Cases cases) const {
    Files files;
    ProblemFolder kept = problem_at(files, workspace_.paths_of(arrival.paths.name), arrival.declared);
    if (arrival.statement.empty() && kept.statement.empty()) {
        const ProblemFolder solved = problem_in(workspace_, kept.paths.name, Cases::Examples);
        kept.problem.signature =
            (solved.error.empty() && solved.statement.empty() ? solved : arrival).problem.signature;
        kept.error.clear();
    }
    read_folder(files, kept, cases);
    return kept;
}

void Importer::take(const ProblemFolder& arrival, bool solves) {
    append_all(warnings, arrival.problem.warnings);
    const Signature& signature = arrival.problem.signature;
    const ProblemFolder known = kept_problem(arrival, Cases::Examples);
    const ProblemPaths& home = known.paths;
    const bool is_known = known.error.empty();  // else there is none yet, or `check` will say what is wrong
    const std::string refusal = (solves ? arrival.paths.solution : arrival.statement) +
                                " is left out: the workspace's " + home.name + " is another problem, with ";
    if (is_known && !takes_same_cases(known.problem.signature, signature))
        throw Error(refusal + spelled_declaration(known.problem.signature));
    if (is_known && !known.statement.empty() && !arrival.statement.empty() &&
        !is_same_problem(known.problem, arrival.problem))
        throw Error(refusal +
                    "the same signature but other examples. If it is the same after all, `tckit add " +
                    shell_word(home.name) + " " + shell_word(arrival.statement) + "` adds its cases");

    if (!arrival.statement.empty()) take_statement(arrival, home);
    problems_.emplace(home.name, arrival.problem);
    make_folders(workspace_.solution_folder());
    make_folders(home.folder);
    if (solves) take_solution(arrival);
    take_own_files(arrival, home);

    std::vector<FiledCase> cases = is_known ? arrival.cases : std::vector<FiledCase>();
    Problem tested = arrival.problem;
    tested.warnings.clear();
    Files files;
    for (const std::string& path : arrival.paths.plugin_tests)
        append_all(cases, read_plugin_tests(files, path, tested));
    take_cases(arrival, std::move(cases));
    append_all(warnings, tested.warnings);
    append_all(errors, tested.unread_tests);
}

void Importer::take_statement(const ProblemFolder& arrival, const ProblemPaths& home) {
    const std::string text = tidy_statement(arrival.problem);
    statements_.emplace(home.name, text);
    const std::string existing = find_statement(home);
    const std::string path = existing.empty() ? home.in_folder("statement.txt") : existing;
    make_folders(home.folder);
    if (existing.empty() && create_file(path, text)) return note("wrote", path);
    const bool is_same = real_path(path) == real_path(arrival.statement) || read_regular_file(path) == text;
    note("kept ", path, is_same ? "" : ", which differs; remove it to take the new one");
}

// Its headers would be out of reach from the workspace, so they come along inside it.
void Importer::take_solution(const ProblemFolder& arrival) {
    const std::string& from = arrival.paths.solution;
    const Language& language = language_for(from);
    const std::string to = solution_path(arrival.paths.name, language);
    if (real_path(from) == real_path(to)) return note("kept ", to);
    const Source source = language.read(from, arrival.code.value_or(""));
    const auto needed = std::find_if(source.files.begin() + 1, source.files.end(), is_regular_file);
    const bool has_headers = needed != source.files.end() && language.inlines;
    if (needed != source.files.end() && !language.inlines &&
        !path_exists(path_in(folder_of(to), last_name_of(*needed))))
        warnings.push_back(to + " will not run until " + *needed +
                           ", which it imports, is pasted into it or copied beside it");
    const std::string text = has_headers ? source.submission : arrival.code.value_or("");

    const std::string old = is_regular_file(to) ? read_file(to) : text;
    const auto is_stub_from = [&](const std::string& template_path) {
        return old == solution_stub(language, arrival.problem.signature, statements_[arrival.paths.name],
                                    template_path)
                          .text;
    };
    if (old != text && !noted_.contains(to) && (is_stub_from("") || is_stub_from(template_for(language)))) {
        replace_file(to, text);
        return note("wrote", to, ", from " + from + ", in place of the stub");
    }
    copy(from, text, to, has_headers ? " with its headers inlined" : "");
}

void Importer::take_own_files(const ProblemFolder& arrival, const ProblemPaths& home) {
    const ProblemPaths& from = arrival.paths;
    if (from.folder.empty() || real_path(from.folder) == real_path(home.folder)) return;
    for (const std::string& name : visible_names(from.folder)) {
        const std::string path = from.in_folder(name);
        if (path == arrival.statement || !noted_.insert(path).second) continue;
        if (is_regular_file(path)) {
            copy(path, read_file(path), home.in_folder(name));
        } else {
            leave_out(path, "it is not a regular file");
        }
    }
}

// The workspace's own case files are read only if there may be something to add to them.
void Importer::take_cases(const ProblemFolder& arrival, std::vector<FiledCase> cases) {
    if (cases.empty()) return;
    if (ProblemFolder stated = readable(kept_problem(arrival, Cases::Examples));
        add_new_cases(stated, cases) == 0)
        return;
    for (const std::string& file :
         save_further_cases(readable(kept_problem(arrival, Cases::All)), std::move(cases)))
        note("wrote", file);
}

void Importer::write_stubs() {
    const Language& language = stubs_.written_in();
    std::vector<std::string> left_empty;
    for (const auto& [name, problem] : problems_) {
        const std::string path =
            stubs_.language != nullptr ? solution_path(name, language) : workspace_.paths_of(name).solution;
        const Stub stub =
            starters.contains(name) && stubs_.template_path.empty()
                ? Stub{starters[name]}
                : solution_stub(language, problem.signature, statements_[name], template_for(language));
        const bool is_written = !path_exists(path) && create_file(path, stub.text);
        note(is_written ? "wrote" : "kept ", path);
        wrote_stubs_ |= is_written;
        if (is_written) left_empty = stub.left_empty;
    }
    if (!left_empty.empty())
        log_ += "left empty, as `tckit check` runs the tests: " + joined(left_empty, " ") + "\n";
}

}  // namespace tckit
