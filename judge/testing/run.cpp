#include "testing/run.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "base/error.h"

namespace tckit::testing {

Running::Running(const Invocation& invocation) {
    const std::string streams[] = {streams_.write("in", invocation.input), streams_.write("out", ""),
                                   streams_.write("err", "")};
    Invocation mine = invocation;
    std::vector<char*> argv;
    for (std::string& word : mine.words) argv.push_back(word.data());
    argv.push_back(nullptr);

    pid_ = fork();
    if (pid_ < 0) throw Error("cannot fork");
    if (pid_ > 0) return;
    for (int fd = 0; fd < 3; ++fd) dup2(open(streams[fd].c_str(), O_RDWR | O_CLOEXEC), fd);
    for (std::string& setting : mine.environment) putenv(setting.data());
    std::signal(SIGINT, SIG_DFL);  // a shell starts background jobs with it ignored
    if (mine.folder.empty() || chdir(mine.folder.c_str()) == 0) execvp(argv[0], argv.data());
    _exit(127);
}

Running::~Running() {
    if (pid_ == 0) return;
    send(SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Running::send(int signal) const {
    if (pid_ != 0) kill(pid_, signal);
}

Finished Running::wait() {
    int status = 0;
    waitpid(pid_, &status, 0);
    pid_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), streams_.read("out"),
            streams_.read("err")};
}

}  // namespace tckit::testing
