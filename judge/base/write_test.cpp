#include "base/file.h"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/error.h"
#include "testing/scratch.h"

using namespace tckit;

TEST_CASE("create_file never overwrites, and leaves no draft behind") {
    const testing::Scratch scratch;
    CHECK(create_file(scratch.path("a"), "first"));
    CHECK_FALSE(create_file(scratch.path("a"), "second"));
    CHECK(scratch.read("a") == "first");
    replace_file(scratch.path("a"), "third");
    CHECK(scratch.read("a") == "third");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("a file that cannot be written is named") {
    const testing::Scratch scratch;
    const std::string path = scratch.path("missing/a");
    CHECK_THROWS_WITH_AS(replace_file(path, ""),
                         ("cannot write " + path + ": No such file or directory").c_str(), Error);
}

TEST_CASE("a limit on the size of files is an error, and leaves nothing behind") {
    const testing::Scratch scratch;
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGXFSZ, SIG_DFL);
        const rlimit none{0, 0};
        setrlimit(RLIMIT_FSIZE, &none);
        try {
            replace_file(scratch.path("a"), "text");
        } catch (const Error& error) {
            _exit(contains(error.what(), "File too large") ? 2 : 1);
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK((WIFEXITED(status) && WEXITSTATUS(status) == 2));
    CHECK(std::filesystem::is_empty(scratch.path()));
}

TEST_CASE("a writer that is killed leaves whole files only") {
    const testing::Scratch scratch;
    const std::string content(std::size_t{1} << 20, 'x');
    int signal = SIGTERM;
#ifdef O_TMPFILE
    if (const int file = open(scratch.path().c_str(), O_TMPFILE | O_WRONLY, 0600); file >= 0) {
        close(file);
        signal = SIGKILL;
    }
#endif
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGTERM, SIG_DFL);
        for (int i = 0; i < 100 && create_file(scratch.path(std::to_string(i)), content);) ++i;
        _exit(0);
    }
    for (int i = 0; i < 50'000 && !scratch.has("1"); ++i) usleep(200);
    kill(child, signal);
    waitpid(child, nullptr, 0);
    REQUIRE(scratch.has("1"));
    for (const auto& file : std::filesystem::directory_iterator(scratch.path())) {
        CHECK_FALSE(file.path().filename().string().starts_with('.'));
        CHECK(file.file_size() == content.size());
    }
}
