#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "base/error.h"
#include "base/file.h"
#include "base/paths.h"

namespace tckit {
namespace {

// Signals wait for the end of the scope, so that none can leave a draft behind.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;

private:
    sigset_t before_{};
};

// A file on its way to its destination. Whatever is left of it is removed at the end of the scope.
class Draft {
public:
    Draft(const std::string& destination, std::string_view content)
        : destination_(destination), folder_(path_in(folder_of(destination), "")), content_(content) {
        // A write past this limit raises SIGXFSZ, which is fatal.
        rlimit size{};
        if (getrlimit(RLIMIT_FSIZE, &size) == 0 && content.size() > size.rlim_cur) fail(EFBIG);
    }
    ~Draft() { unlink(hidden_.c_str()); }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    void replace() {
        if (!write_unnamed(next_hidden_name())) write_hidden();
        rename();
    }

    // link is a rename that refuses to replace. FAT and some shared folders lack it.
    bool create() {
        if (path_exists(destination_)) return false;
        if (write_unnamed(destination_)) return true;
        write_hidden();
        if (link(hidden_.c_str(), destination_.c_str()) == 0) return true;
        if (path_exists(destination_)) return false;
        rename();
        return true;
    }

private:
    [[noreturn]] void fail(int cause) const {
        throw Error("cannot write " + destination_ + ": " + std::strerror(cause));
    }

    void rename() const {
        if (std::rename(hidden_.c_str(), destination_.c_str()) != 0) fail(errno);
    }

    const std::string& next_hidden_name() {
        static std::atomic<unsigned> count = 0;
        return hidden_ = folder_ + ".tckit-" + std::to_string(getpid()) + "-" + std::to_string(count++);
    }

    // Closes the file if it fails.
    void fill(int file) const {
        for (std::string_view rest = content_; !rest.empty();) {
            const ssize_t count = write(file, rest.data(), rest.size());
            if (count <= 0) {
                const int cause = count < 0 ? errno : ENOSPC;
                close(file);
                fail(cause);
            }
            rest.remove_prefix(static_cast<std::size_t>(count));
        }
    }

    // Most of Linux's file systems can give a file its name once it is whole. Then even SIGKILL leaves
    // nothing.
    bool write_unnamed([[maybe_unused]] const std::string& name) const {
#ifdef O_TMPFILE
        const int file = open((folder_ + ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
        if (file < 0) return false;
        fill(file);
        const std::string source = "/proc/self/fd/" + std::to_string(file);
        const bool linked = linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
        close(file);
        return linked;
#else
        return false;
#endif
    }

    void write_hidden() {
        int file = -1;
        do {
            file = open(next_hidden_name().c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
        } while (file < 0 && errno == EEXIST);
        if (file < 0) fail(errno);
        fill(file);
        if (close(file) != 0) fail(errno);
    }

    HeldSignals held_;
    std::string destination_;
    std::string folder_;
    std::string_view content_;
    std::string hidden_;
};

}  // namespace

void replace_file(const std::string& path, std::string_view content) {
    Draft(path, content).replace();
}

bool create_file(const std::string& path, std::string_view content) {
    return Draft(path, content).create();
}

}  // namespace tckit
