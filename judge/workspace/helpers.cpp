// A problem's own code. Nothing that might have been meant as such is passed over in silence.
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "workspace/identify.h"

namespace tckit {
namespace {

struct HelperRole {
    Helper ProblemFolder::*helper;
    const char* name;
    const char* head;  // of its function in an entry of the book
    std::vector<std::string_view> other_names;
};

const HelperRole helper_roles[] = {
    {&ProblemFolder::checker,
     "checker",
     "string check(",
     {"check", "chk", "verify", "verifier", "judge", "grader"}},
    {&ProblemFolder::reference, "reference", nullptr, {"ref", "brute", "bruteforce", "bf", "naive", "slow"}},
    {&ProblemFolder::filter, "filter", "bool valid(", {"valid", "validate", "validator"}},
    {&ProblemFolder::generator, "generator", "void generate(", {"gen", "generate"}},
};

// Some word of the name is one that people give to such code, or a slip away from the right one.
bool sounds_like(const HelperRole& role, std::string name) {
    for (char& c : name) c = scan::is_letter(c) ? scan::to_lower(c) : ' ';
    return contains(name, role.name) || !suggestion(name.substr(0, name.find(' ')), {role.name}).empty() ||
           any_item(role.other_names,
                    [&](std::string_view word) { return !scan::find_phrase(name, word).empty(); });
}

// The solution's, if such code can be in that. A design problem's calls mix types, which only Python's lists
// can hold.
const Language& language_to_start_in(const ProblemFolder& folder, const HelperRole& role) {
    const Language& own = language_for(folder.paths.solution);
    if (role.helper == &ProblemFolder::reference) return own;
    if (folder.problem.signature.is_design()) return language_named("python");
    return own.writes_helpers ? own : *all_languages()[0];
}

Helper helper_among(const std::vector<std::string>& names, const ProblemFolder& folder,
                    const HelperRole& role) {
    for (const Language* language : all_languages())
        for (const std::string_view extension : language->extensions)
            if (const std::string name = role.name + std::string(extension); has_item(names, name))
                return {folder.paths.in_folder(name), true};
    for (const std::string& name : names)
        if (language_of(name) != nullptr && scan::is_phrase(stem_of(name), role.name))
            return {folder.paths.in_folder(name), true};
    return {
        folder.paths.in_folder(role.name + std::string(language_to_start_in(folder, role).extensions[0]))};
}

// Why a file that looks like a helper is not used as one; else "".
std::string why_unused(const ProblemFolder& folder, const std::string& name) {
    const Language* language = language_of(name);
    for (const HelperRole& role : helper_roles) {
        const bool has_its_stem = scan::is_phrase(name.substr(0, name.find('.')), role.name);
        if (language == nullptr ? !has_its_stem || has_ending(name, ".txt")
                                : !sounds_like(role, stem_of(name)))
            continue;
        const Helper& used = folder.*role.helper;
        const std::string path = folder.paths.in_folder(name);
        if (path == used.path || real_path(path) == real_path(folder.paths.solution)) return "";
        if (used)
            return has_its_stem && language != nullptr ? "the " + (role.name + (" is " + used.path)) : "";
        return std::string("a ") + role.name + " must be named " +
               (language == nullptr ? last_name_of(used.path)
                                    : role.name + std::string(language->extensions[0]));
    }
    return "";
}

void consult_book(ProblemFolder& folder) {
    const BookEntry* entry = book_entry_for(folder.problem);
    if (entry == nullptr) return;
    entry->amend(folder.problem);
    for (const HelperRole& role : helper_roles)
        if (Helper& helper = folder.*role.helper;
            !helper && role.head != nullptr && entry->defines(role.head))
            helper.stand_in = entry;
}

}  // namespace

Source Helper::read() const {
    return stand_in != nullptr ? language_for(name()).read(name(), stand_in->code()) : read_source(path);
}

std::vector<std::string> find_helpers(ProblemFolder& folder) {
    const std::vector<std::string> names = visible_names(folder.paths.folder);
    for (const HelperRole& role : helper_roles) folder.*role.helper = helper_among(names, folder, role);
    consult_book(folder);
    std::vector<std::string> unused;
    for (const std::string& name : names) {
        const std::string reason = why_unused(folder, name);
        if (reason.empty()) continue;
        folder.problem.warnings.push_back(folder.paths.in_folder(name) + ": not used; " + reason);
        unused.push_back(name);
    }
    return unused;
}

}  // namespace tckit
