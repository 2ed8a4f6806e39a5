#include "workspace/library.h"

#include <algorithm>
#include <filesystem>
#include <unordered_map>

#include "base/error.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/version.h"
#include "process/parallel.h"
#include "process/stamp.h"
#include "program/cache.h"
#include "statement/statement.h"
#include "workspace/same_problem.h"

namespace tckit {
namespace {

using PagesByClass = std::unordered_map<std::string, std::vector<std::string>>;

std::vector<std::string> page_folders;
std::optional<PagesByClass> library_index;  // made when it is first needed

struct Shelved {
    std::string path;
    std::string stamp;
    std::string class_name = {};
};

// The listing knows each entry's type, which spares a call to the system for each of thousands of pages.
void list_pages(const std::string& folder, std::vector<Shelved>& pages) {
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        if (entry.path().filename().native().starts_with('.')) continue;
        if (entry.is_regular_file(unreadable)) {
            pages.push_back({entry.path(), stamp_of(entry.path())});
        } else if (!entry.is_symlink(unreadable) && entry.is_directory(unreadable)) {
            list_pages(entry.path(), pages);
        }
    }
}

std::string class_of_page(const std::string& path) try {
    return class_stated_in(read_file(path));
} catch (const Error&) {
    return "";
}

// The cache has a line for each page: its class, a tab and its stamp, which no other file shares.
std::vector<Shelved> pages_below(const std::string& folder) {
    const Cache cache = Cache::of_user();
    const std::string key = std::string("library ") + version + " " + real_path(folder);
    const std::optional<Cache::Entry> kept = cache.load(key);
    std::unordered_map<std::string_view, std::string_view> class_by_stamp;
    for (std::string_view rest = kept ? std::string_view(kept->parts.at(0)) : ""; !rest.empty();) {
        const std::string_view line = scan::take_line(rest);
        class_by_stamp[line.substr(line.find('\t') + 1)] = line.substr(0, line.find('\t'));
    }

    std::vector<Shelved> pages;
    list_pages(folder, pages);
    std::vector<Shelved*> changed;
    for (Shelved& page : pages) {
        const auto known = class_by_stamp.find(page.stamp);
        if (known == class_by_stamp.end()) {
            changed.push_back(&page);
        } else {
            page.class_name = known->second;
        }
    }
    if (changed.empty()) return pages;

    parallel_for(changed.size(), core_count(), [&](std::size_t at, std::size_t) {
        changed[at]->class_name = class_of_page(changed[at]->path);
    });
    std::string lines;
    for (const Shelved& page : pages) lines += page.class_name + "\t" + page.stamp + "\n";
    cache.store(key, {{lines}, {}});
    return pages;
}

std::vector<std::string> pages_about(const std::string& class_name) {
    if (!library_index) {
        library_index.emplace();
        for (const std::string& folder : page_folders)
            for (Shelved& page : pages_below(folder))
                if (!page.class_name.empty())
                    (*library_index)[page.class_name].push_back(std::move(page.path));
    }
    std::vector<std::string> pages = (*library_index)[class_name];
    std::sort(pages.begin(), pages.end());
    return pages;
}

}  // namespace

void use_library(std::vector<std::string> folders) {
    page_folders = std::move(folders);
    library_index.reset();
}

std::string page_in_library(const std::string& class_name,
                            const std::function<bool(const Signature&)>& fits) {
    std::string chosen;
    std::string damaged;
    Problem fullest;
    for (const std::string& page : pages_about(class_name)) {
        Problem problem;
        try {
            problem = read_statement(page, read_file(page));
        } catch (const Error&) {
            damaged = page;
            continue;
        }
        if (fits && !fits(problem.signature)) continue;
        if (!chosen.empty() && !is_same_problem(fullest, problem))
            throw Error("the library has two problems named " + class_name + ", in " + chosen + " and " +
                        page + "; give the right page to `tckit new`, or copy it beside the solution");
        if (!chosen.empty() && problem.examples.size() <= fullest.examples.size()) continue;
        chosen = page;
        fullest = std::move(problem);
    }
    return chosen.empty() ? damaged : chosen;
}

}  // namespace tckit
