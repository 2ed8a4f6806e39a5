#include <algorithm>

#include "base/error.h"
#include "base/lists.h"
#include "base/scan.h"
#include "workspace/workspace.h"

namespace tckit {
namespace {

constexpr std::string_view build_folders[] = {"build", "CMakeFiles", "__pycache__", "node_modules"};

struct ForeignLanguage {
    std::string_view title;
    std::string_view endings;
};

constexpr ForeignLanguage foreign_languages[] = {
    {"C#", ".cs"},
    {"Visual Basic", ".vb"},
    {"F#", ".fs .fsx"},
    {"Go", ".go"},
    {"Rust", ".rs"},
    {"Swift", ".swift"},
    {"Kotlin", ".kt .kts"},
    {"Scala", ".scala .sc"},
    {"Groovy", ".groovy"},
    {"Clojure", ".clj"},
    {"JavaScript", ".js .mjs"},
    {"TypeScript", ".ts"},
    {"Dart", ".dart"},
    {"Ruby", ".rb"},
    {"Crystal", ".cr"},
    {"PHP", ".php"},
    {"Perl", ".pl"},
    {"Lua", ".lua"},
    {"Haskell", ".hs"},
    {"OCaml", ".ml"},
    {"Racket", ".rkt"},
    {"Lisp", ".lisp .scm"},
    {"Erlang", ".erl"},
    {"Elixir", ".ex .exs"},
    {"Pascal", ".pas"},
    {"D", ".d"},
    {"Nim", ".nim"},
    {"Zig", ".zig"},
    {"Julia", ".jl"},
    {"Objective-C", ".m"},
    {"SQL", ".sql"},
};

bool is_build_output(const std::string& name) {
    return name.starts_with("cmake-build-") || has_item(build_folders, name);
}

// The longest path that the system takes bounds the depth.
void list_into(Listing& listing, const std::string& folder, const std::string& real_root) try {
    for (const std::string& name : visible_names(folder)) {
        const std::string path = path_in(folder, name);
        const bool linked = is_link(path);
        if (is_regular_file(path)) {
            const std::string target = linked ? real_path(path) : "";
            const bool is_second_name =
                target.starts_with(real_root) && target.find("/.", real_root.size() - 1) == std::string::npos;
            if (is_second_name)
                listing.passed_over.push_back({path, "it is a link to " + relative_path(target)});
            if (!is_second_name) listing.files.push_back(path);
        } else if (!is_folder(path)) {
            listing.passed_over.push_back(
                {path, linked ? "it is a link to no file" : "it is not a regular file"});
        } else if (linked || is_build_output(name)) {
            listing.passed_over.push_back(
                {path + "/", std::string(linked ? "it is a link" : "it looks like build output") +
                                 "; name it to search it"});
        } else if (is_problem_folder(path)) {
            listing.problem_folders.push_back(path);
        } else {
            list_into(listing, path, real_root);
        }
    }
} catch (const Error& error) {
    listing.passed_over.push_back({folder, error.what()});
}

}  // namespace

Listing list_below(const std::string& folder) {
    Listing listing;
    list_into(listing, folder, path_in(real_path(folder), ""));
    return listing;
}

std::string_view foreign_language_of(const std::string& path) {
    for (const ForeignLanguage& language : foreign_languages)
        for (std::string_view endings = language.endings; !endings.empty(); scan::take_prefix(endings, " "))
            if (has_ending(path, scan::take_front(endings, endings.find(' ')))) return language.title;
    return "";
}

void sort_by_path(std::vector<PassedOver>& passed_over) {
    std::sort(passed_over.begin(), passed_over.end(),
              [](const PassedOver& a, const PassedOver& b) { return a.path < b.path; });
}

}  // namespace tckit
