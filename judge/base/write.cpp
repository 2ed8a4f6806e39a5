#include "base/write.h"

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "base/error.h"

namespace tckit {
namespace {

// The content under a hidden name beside its destination, removed at the end of the scope.
class Draft {
public:
    Draft(const std::string& destination, std::string_view content) : destination_(destination) {
        static std::atomic<unsigned> count = 0;
        const std::string folder = destination.substr(0, destination.rfind('/') + 1);
        std::FILE* stream = nullptr;
        do {
            path_ = folder + ".tckit-" + std::to_string(getpid()) + "-" + std::to_string(count++);
            stream = std::fopen(path_.c_str(), "wbx");
        } while (stream == nullptr && errno == EEXIST);
        if (stream == nullptr) fail(errno);
        const bool written = content.empty() || std::fwrite(content.data(), content.size(), 1, stream) == 1;
        if (std::fclose(stream) == 0 && written) return;
        const int cause = errno;
        unlink(path_.c_str());
        fail(cause);
    }
    ~Draft() { unlink(path_.c_str()); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    void rename() const {
        if (std::rename(path_.c_str(), destination_.c_str()) != 0) fail(errno);
    }

    // link is a rename that refuses to replace. FAT and some shared folders lack it.
    bool link() const {
        if (::link(path_.c_str(), destination_.c_str()) == 0) return true;
        struct stat status {};
        if (lstat(destination_.c_str(), &status) == 0) return false;
        rename();
        return true;
    }

private:
    [[noreturn]] void fail(int cause) const {
        throw Error("cannot write " + destination_ + ": " + std::strerror(cause));
    }

    std::string destination_;
    std::string path_;
};

}  // namespace

void replace_file(const std::string& path, std::string_view content) {
    Draft(path, content).rename();
}

bool create_file(const std::string& path, std::string_view content) {
    return Draft(path, content).link();
}

}  // namespace tckit
