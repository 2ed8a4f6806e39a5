// Paths as the user spelled them, and what is there: std::filesystem, for strings and with our errors.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tckit {

// "" is the current folder in all of these.
std::string path_in(const std::string& folder, const std::string& name);
std::string folder_of(const std::string& path);
std::string folder_above(const std::string& folder);
std::string last_name_of(const std::string& path);

// Absolute, with links followed. "" if there is no such file.
std::string real_path(const std::string& path);

// From the current folder, for a path that is absolute.
std::string relative_path(const std::string& path);

// In any letter case; `ending` is in lower case.
bool has_ending(std::string_view name, std::string_view ending);

// True for a broken link too, so that it is reported rather than passed over.
bool path_exists(const std::string& path);

// These two follow links.
bool is_folder(const std::string& path);
bool is_regular_file(const std::string& path);

bool is_link(const std::string& path);

// Throws Error for a pipe or a device too, which could block.
std::string read_regular_file(const std::string& path);

// A folder's entries, sorted, without hidden files and editors' leavings. Empty if it is missing.
std::vector<std::string> visible_names(const std::string& folder);

void make_folders(const std::string& path);

}  // namespace tckit
