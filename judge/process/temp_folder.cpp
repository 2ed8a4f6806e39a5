#include "process/temp_folder.h"

#include <cerrno>
#include <filesystem>

#include "process/command.h"
#include "process/platform.h"
#include "text/error.h"

namespace tckit {

TempFolder::TempFolder(const std::string& parent)
    : path_(std::filesystem::absolute(parent + "/tckit-XXXXXX")) {
    if (mkdtemp(path_.data()) == nullptr)
        throw Error("cannot make a temporary folder in " + parent + ": " + std::strerror(errno));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string system_temp_folder() {
    const std::string folder = environment_variable("TMPDIR");
    return !folder.empty() && access(folder.c_str(), W_OK | X_OK) == 0 ? folder : "/tmp";
}

bool can_build_in(const std::string& folder) {
    constexpr std::uint64_t room = 256 << 20;
    struct statvfs volume {};
    return access(folder.c_str(), W_OK | X_OK) == 0 && statvfs(folder.c_str(), &volume) == 0 &&
           !platform::forbids_programs(volume) && std::uint64_t{volume.f_bavail} * volume.f_frsize >= room;
}

}  // namespace tckit
