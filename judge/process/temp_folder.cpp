#include "process/temp_folder.h"

#include <algorithm>
#include <filesystem>

#include "process/command.h"
#include "process/platform.h"

namespace tckit {

TempFolder::TempFolder(const std::string& parent)
    : path_(std::filesystem::absolute(parent + "/tckit-XXXXXX")) {
    if (mkdtemp(path_.data()) == nullptr) fail_to("make a temporary folder in " + parent);
    leftover_.set_folder(path_);
}

TempFolder::~TempFolder() {
    remove_tree(path_.c_str());
}

void TempFolder::clear() const {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(path_, ignored))
        remove_tree(entry.path().c_str());
}

bool TempFolder::holds_more_than(std::int64_t bytes) const {
    constexpr std::int64_t block = 16 << 10;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(path_, error), end; !error && entry != end;
         entry.increment(error)) {
        struct stat status {};
        if (lstat(entry->path().c_str(), &status) == 0)
            bytes -= std::max<std::int64_t>(status.st_size, block);
        if (bytes < 0) return true;
    }
    return false;
}

void remove_tree(const char* path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

std::string system_temp_folder() {
    const std::string folder = environment_variable("TMPDIR");
    return !folder.empty() && access(folder.c_str(), W_OK | X_OK) == 0 ? folder : "/tmp";
}

bool can_build_in(const std::string& folder) {
    constexpr std::uint64_t room = 256 << 20;
    struct statvfs volume {};
    return access(folder.c_str(), W_OK | X_OK) == 0 && statvfs(folder.c_str(), &volume) == 0 &&
           (volume.f_flag & platform::forbids_programs) == 0 &&
           std::uint64_t{volume.f_bavail} * volume.f_frsize >= room;
}

}  // namespace tckit
