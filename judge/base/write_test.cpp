#include "base/write.h"

#include <doctest/doctest.h>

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
