#include "workspace/unused_files.h"

#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"

namespace tckit {
namespace {

struct RoleNames {
    const char* right;
    std::vector<std::string_view> others;
};

const RoleNames role_names[] = {
    {"checker", {"check", "chk", "verify", "verifier", "judge", "grader"}},
    {"reference", {"ref", "brute", "bruteforce", "bf", "naive", "slow"}},
    {"filter", {"valid", "validate", "validator"}},
    {"generator", {"gen", "generate"}},
};

constexpr std::string_view quiet_endings[] = {".h",    ".hpp", ".md",  ".png",   ".gif",       ".jpg",
                                              ".jpeg", ".svg", ".pdf", "_files", "__pycache__"};

// Some word of the name is one that people give to such code, or a slip away from the right one.
bool sounds_like(const RoleNames& role, std::string name) {
    for (char& c : name) c = scan::is_letter(c) ? scan::to_lower(c) : ' ';
    return contains(name, role.right) || !suggestion(name.substr(0, name.find(' ')), {role.right}).empty() ||
           any_item(role.others,
                    [&](std::string_view word) { return !scan::find_phrase(name, word).empty(); });
}

}  // namespace

std::string misnamed_code_warning(const ProblemPaths& paths, const std::string& name) {
    const std::string path = paths.in_folder(name);
    const Language* language = language_of(name);
    for (const RoleNames& role : role_names) {
        const bool has_its_stem = scan::is_phrase(name.substr(0, name.find('.')), role.right);
        if (language == nullptr ? !has_its_stem || has_ending(name, ".txt")
                                : !sounds_like(role, stem_of(name)))
            continue;
        const std::string used = paths.own_code(role.right);
        const std::string real = real_path(path);
        if (path == used || real == real_path(paths.solution) || real == real_path(paths.reference()))
            return "";
        if (path_exists(used))
            return has_its_stem && language != nullptr
                       ? path + ": not used; the " + role.right + " is " + used
                       : "";
        return path + ": not used; a " + role.right + " must be named " +
               (language == nullptr ? last_name_of(used) : role.right + std::string(language->extensions[0]));
    }
    return "";
}

std::string unread_file_warning(const ProblemPaths& paths, const std::string& name) {
    const auto ends_it = [&](std::string_view ending) { return has_ending(name, ending); };
    if (ends_it(".draft"))
        return paths.in_folder(name) +
               ": not read; it is a draft from `tckit add`. Mend it as a .txt, or remove it";
    if (language_of(name) != nullptr || any_item(quiet_endings, ends_it) ||
        !misnamed_code_warning(paths, name).empty())
        return "";
    return paths.in_folder(name) + ": not read; cases are in files named *.txt";
}

}  // namespace tckit
