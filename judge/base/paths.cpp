#include "base/paths.h"

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/scan.h"

namespace tckit {
namespace {

std::filesystem::path for_system(const std::string& path) {
    return path.empty() ? "." : path;
}

std::filesystem::file_status status_of(const std::string& path, bool follows_links) {
    std::error_code missing;
    return follows_links ? status(for_system(path), missing) : symlink_status(for_system(path), missing);
}

}  // namespace

std::string path_in(const std::string& folder, const std::string& name) {
    return folder.empty() || folder == "." ? name : folder + (folder.ends_with('/') ? "" : "/") + name;
}

std::string folder_of(const std::string& path) {
    return std::filesystem::path(path).parent_path();
}

std::string folder_above(const std::string& folder) {
    const std::string name = last_name_of(folder);
    return name.empty() || name == "." || name == ".." || is_link(folder) ? path_in(folder, "..")
                                                                          : folder_of(folder);
}

std::string last_name_of(const std::string& path) {
    return std::filesystem::path(path).filename();
}

std::string real_path(const std::string& path) {
    std::error_code missing;
    return canonical(for_system(path), missing);
}

std::string relative_path(const std::string& path) {
    const std::string way = std::filesystem::path(path).lexically_proximate(real_path(""));
    return way == "." ? "" : way;
}

bool has_ending(std::string_view name, std::string_view ending) {
    return name.size() >= ending.size() && scan::is_phrase(name.substr(name.size() - ending.size()), ending);
}

bool path_exists(const std::string& path) {
    return !path.empty() && exists(status_of(path, false));
}

bool is_folder(const std::string& path) {
    return is_directory(status_of(path, true));
}

bool is_regular_file(const std::string& path) {
    return is_regular_file(status_of(path, true));
}

bool is_link(const std::string& path) {
    return is_symlink(status_of(path, false));
}

std::string read_regular_file(const std::string& path) {
    const std::filesystem::file_status found = status_of(path, true);
    if (exists(found) && !is_regular_file(found)) throw Error(path + " is not a regular file");
    return read_file(path);
}

std::vector<std::string> visible_names(const std::string& folder) {
    std::error_code error;
    const std::filesystem::directory_iterator listing(for_system(folder), error);
    if (error && error != std::errc::no_such_file_or_directory)
        throw Error("cannot read " + folder + ": " + error.message());
    std::vector<std::string> names;
    for (const std::filesystem::directory_entry& entry : listing) {
        std::string name = entry.path().filename();
        const bool is_autosave = name.starts_with('#') && name.ends_with('#');
        if (!name.starts_with('.') && !name.ends_with('~') && !is_autosave) names.push_back(std::move(name));
    }
    std::sort(names.begin(), names.end());
    return names;
}

void make_folders(const std::string& path) {
    std::error_code error;
    create_directories(for_system(path), error);
    if (!is_folder(path)) throw Error("cannot make the folder " + path + ": " + error.message());
}

}  // namespace tckit
