// What has been compiled before, under $XDG_CACHE_HOME/tckit.
//
// An entry is one file that appears by rename. It holds its whole key, a checksum, and the stamps of
// the files that it was made from, and is used only if all three agree. So a cache that is damaged,
// full or read-only costs time, never a wrong verdict. Nothing here throws for the cache's sake.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tckit {

class Cache {
public:
    struct Dependency {
        std::string path;
        std::string stamp;
    };

    struct Entry {
        std::vector<std::string> parts;
        std::vector<Dependency> dependencies;
    };

    // An entry counts as at least this, which bounds their number.
    static constexpr std::uint64_t least_entry_bytes = 16 << 10;

    // An empty root is a cache that keeps nothing.
    Cache(std::string root, std::uint64_t max_bytes);

    // By XDG_CACHE_HOME, HOME and TCKIT_CACHE_MB.
    static Cache of_user();

    std::optional<Entry> load(const std::string& key) const;

    // If that passes the cap, evicts the least recently used entries down to nine tenths of it.
    void store(const std::string& key, const Entry& entry) const;

    // A file named this, a dot and a suffix belongs to the entry, and counts as used when that is.
    std::string path_of(const std::string& key) const;

    // Where to make a folder to build in: here if that will work, else the system's place.
    std::string workshop() const;

    bool has_room_for(std::uint64_t bytes) const;
    bool owns(const std::string& path) const { return !root_.empty() && path.starts_with(root_ + "/"); }

private:
    void count_stored(std::uint64_t bytes) const;
    std::uint64_t evict() const;  // returns the bytes that are left

    std::string root_;
    std::uint64_t max_bytes_;
};

}  // namespace tckit
