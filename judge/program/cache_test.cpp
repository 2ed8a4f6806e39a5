#include "program/cache.h"

#include <doctest/doctest.h>
#include <unistd.h>

#include "base/file.h"
#include "process/stamp.h"
#include "testing/scratch.h"

namespace tckit::testing {

TEST_CASE("an entry comes back until a file that it was made from changes") {
    const Scratch scratch;
    const Cache cache(scratch.path("cache"), 1 << 20);
    const std::string header = scratch.write("a.h", "1");
    const std::vector<std::string> parts = {std::string("a\0:1", 4), ""};
    cache.store("key", {parts, {{header, stamp_of(header)}}});
    CHECK(cache.load("key").value_or(Cache::Entry()).parts == parts);
    CHECK_FALSE(cache.load("other key"));
    replace_file(header, "2");
    CHECK_FALSE(cache.load("key"));
}

TEST_CASE("an entry with any byte changed or missing is not used") {
    const Scratch scratch;
    const Cache cache(scratch.path(), 1 << 20);
    cache.store("key", {{"program"}, {}});
    const std::string whole = read_file(cache.path_of("key"));
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string changed = whole;
        changed[at] ^= 1;
        for (const std::string& damaged : {changed, whole.substr(0, at)}) {
            replace_file(cache.path_of("key"), damaged);
            CHECK_FALSE(cache.load("key"));
        }
    }
}

TEST_CASE("past its cap the cache drops what was used longest ago, and only its own files") {
    const Scratch scratch;
    scratch.write("notes.txt", std::string(500000, 'x'));
    const Cache cache(scratch.path(), 250000);
    const Cache::Entry entry = {{std::string(100000, 'x')}, {}};
    const auto tick = [] { usleep(20000); };  // file times are coarse
    cache.store("first", entry);
    tick();
    cache.store("second", entry);
    tick();
    CHECK(cache.load("first"));
    tick();
    cache.store("third", entry);
    CHECK(cache.load("first"));
    CHECK_FALSE(cache.load("second"));
    CHECK(cache.load("third"));
    CHECK(scratch.has("notes.txt"));
}

TEST_CASE("the cache holds thousands of entries, and keeps to its cap across runs") {
    const Scratch scratch;
    constexpr std::size_t room = 2500;
    const auto held = [&](std::size_t count) {
        std::size_t found = 0;
        for (std::size_t i = 0; i < count; ++i)
            found += Cache(scratch.path(), 1).load(std::to_string(i)) ? 1U : 0U;
        return found;
    };
    for (std::size_t i = 0; i < room + 100; ++i) {
        Cache(scratch.path(), room * Cache::least_entry_bytes).store(std::to_string(i), {{"program"}, {}});
        if (i + 1 == 2200) CHECK(held(2200) == 2200);
    }
    CHECK(held(room + 100) <= room);
    CHECK(held(room + 100) >= room / 10 * 9);
}

}  // namespace tckit::testing
