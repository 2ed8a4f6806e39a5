#include "workspace/paths.h"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "base/error.h"
#include "base/file.h"
#include "base/scan.h"

namespace tckit {
namespace {

const char* for_system(const std::string& path) {
    return path.empty() ? "." : path.c_str();
}

// 0 if there is none.
mode_t mode_of(const std::string& path, int (*ask)(const char*, struct stat*)) {
    struct stat status {};
    return ask(for_system(path), &status) == 0 ? status.st_mode : 0;
}

}  // namespace

std::string path_in(const std::string& folder, const std::string& name) {
    return folder.empty() || folder == "." ? name : folder + (folder.ends_with('/') ? "" : "/") + name;
}

std::string folder_of(const std::string& path) {
    const std::size_t slash = path.rfind('/');
    return slash == scan::npos ? "" : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string folder_above(const std::string& folder) {
    const std::string name = last_name_of(folder);
    return name.empty() || name == "." || name == ".." || is_link(folder) ? path_in(folder, "..")
                                                                          : folder_of(folder);
}

std::string last_name_of(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string real_path(const std::string& path) {
    char resolved[PATH_MAX];
    return realpath(for_system(path), resolved) == nullptr ? "" : resolved;
}

std::string relative_path(const std::string& path) {
    std::string way_up;
    for (std::string here = real_path(""); !here.empty(); here = folder_of(here)) {
        if (path == here) return way_up;
        const std::string prefix = path_in(here, "");
        if (path.starts_with(prefix)) return path_in(way_up, path.substr(prefix.size()));
        way_up = path_in(way_up, "..");
    }
    return path;
}

bool has_ending(std::string_view name, std::string_view ending) {
    return name.size() >= ending.size() && scan::is_phrase(name.substr(name.size() - ending.size()), ending);
}

bool path_exists(const std::string& path) {
    return !path.empty() && mode_of(path, lstat) != 0;
}

bool is_folder(const std::string& path) {
    return S_ISDIR(mode_of(path, stat));
}

bool is_regular_file(const std::string& path) {
    return S_ISREG(mode_of(path, stat));
}

bool is_link(const std::string& path) {
    return S_ISLNK(mode_of(path, lstat));
}

std::string read_regular_file(const std::string& path) {
    const mode_t mode = mode_of(path, stat);
    if (mode != 0 && !S_ISREG(mode)) throw Error(path + " is not a regular file");
    return read_file(path);
}

std::vector<std::string> visible_names(const std::string& folder) {
    const auto close = [](DIR* open) { closedir(open); };
    const std::unique_ptr<DIR, decltype(close)> listing(opendir(for_system(folder)), close);
    if (!listing && errno == ENOENT) return {};
    if (!listing) throw Error("cannot read " + folder + ": " + std::strerror(errno));
    std::vector<std::string> names;
    while (const dirent* entry = readdir(listing.get())) {
        const std::string_view name = entry->d_name;
        const bool is_autosave = name.starts_with('#') && name.ends_with('#');
        if (!name.starts_with('.') && !name.ends_with('~') && !is_autosave) names.emplace_back(name);
    }
    std::sort(names.begin(), names.end());
    return names;
}

void make_folders(const std::string& path) {
    if (is_folder(path)) return;
    make_folders(folder_of(path));
    if (mkdir(path.c_str(), 0777) == 0) return;
    const std::string cause = std::strerror(errno);
    if (!is_folder(path))
        throw Error("cannot make the folder " + path + ": " + cause);  // else a rival made it
}

}  // namespace tckit
