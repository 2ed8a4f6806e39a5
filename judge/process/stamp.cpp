#include "process/stamp.h"

#include <ctime>

#include "process/platform.h"

namespace tckit {

std::string stamp_of(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return "";
    std::string stamp = std::to_string(status.st_ino) + " " + std::to_string(status.st_size);
    for (const timespec time : {status.*platform::modified_at, status.*platform::changed_at})
        stamp += " " + std::to_string(time.tv_sec) + "." + std::to_string(time.tv_nsec);
    return stamp;
}

double age_of(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return 0;
    timespec now{};
    clock_gettime(CLOCK_REALTIME, &now);
    const timespec changed = status.*platform::changed_at;
    return static_cast<double>(now.tv_sec - changed.tv_sec) +
           1e-9 * static_cast<double>(now.tv_nsec - changed.tv_nsec);
}

}  // namespace tckit
