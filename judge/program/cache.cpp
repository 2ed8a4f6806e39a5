#include "program/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <ctime>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/file.h"
#include "base/write.h"
#include "process/command.h"
#include "process/descriptor.h"
#include "process/stamp.h"
#include "process/temp_folder.h"

namespace tckit {
namespace {

constexpr std::size_t digest_size = 16;

std::string digest_of(std::string_view bytes) {
    std::string digest(digest_size, '0');
    std::uint64_t hash = std::hash<std::string_view>()(bytes);
    for (char& digit : digest) {
        digit = "0123456789abcdef"[hash & 15];
        hash >>= 4;
    }
    return digest;
}

// A field is its length, a colon and its bytes.
void append_field(std::string& bytes, std::string_view field) {
    bytes += std::to_string(field.size()) + ':';
    bytes += field;
}

std::vector<std::string_view> split_fields(std::string_view bytes) {
    std::vector<std::string_view> fields;
    while (!bytes.empty()) {
        std::size_t size = 0;
        const char* colon = std::from_chars(bytes.data(), bytes.data() + bytes.size(), size).ptr;
        const auto start = static_cast<std::size_t>(colon - bytes.data()) + 1;
        if (start > bytes.size() || size > bytes.size() - start) return {};
        fields.push_back(bytes.substr(start, size));
        bytes.remove_prefix(start + size);
    }
    return fields;
}

std::string serialized(const std::string& key, const Cache::Entry& entry) {
    std::string dependencies;
    for (const Cache::Dependency& dependency : entry.dependencies) {
        append_field(dependencies, dependency.path);
        append_field(dependencies, dependency.stamp);
    }
    std::string bytes;
    append_field(bytes, key);
    append_field(bytes, dependencies);
    for (const std::string& part : entry.parts) append_field(bytes, part);
    return digest_of(bytes) + bytes;
}

std::optional<Cache::Entry> still_valid(const std::string& key, std::string_view bytes) {
    if (bytes.size() < digest_size || !bytes.starts_with(digest_of(bytes.substr(digest_size))))
        return std::nullopt;
    const std::vector<std::string_view> fields = split_fields(bytes.substr(digest_size));
    if (fields.size() < 2 || fields[0] != key) return std::nullopt;
    Cache::Entry entry = {{fields.begin() + 2, fields.end()}, {}};
    const std::vector<std::string_view> stamps = split_fields(fields[1]);
    for (std::size_t i = 0; i + 1 < stamps.size(); i += 2) {
        entry.dependencies.push_back({std::string(stamps[i]), std::string(stamps[i + 1])});
        if (stamp_of(entry.dependencies.back().path) != stamps[i + 1]) return std::nullopt;
    }
    return entry;
}

}  // namespace

Cache::Cache(std::string root, std::uint64_t max_bytes) : root_(std::move(root)), max_bytes_(max_bytes) {
    std::error_code ignored;
    if (!root_.empty()) std::filesystem::create_directories(root_, ignored);
}

Cache Cache::of_user() {
    const std::string size = environment_variable("TCKIT_CACHE_MB");
    std::uint32_t megabytes = 1024;
    const auto [end, error] = std::from_chars(size.data(), size.data() + size.size(), megabytes);
    if (!size.empty() && (error != std::errc() || end != size.data() + size.size()))
        throw Error("TCKIT_CACHE_MB must be a whole number of megabytes, not " + size);
    return {megabytes == 0 ? "" : xdg_folder("XDG_CACHE_HOME", ".cache"), std::uint64_t{megabytes} << 20};
}

std::string Cache::path_of(const std::string& key) const {
    return root_ + "/" + digest_of(key);
}

std::string Cache::workshop() const {
    return !root_.empty() && can_build_in(root_) ? root_ : system_temp_folder();
}

bool Cache::has_room_for(std::uint64_t bytes) const {
    return max_bytes_ >= bytes && workshop() == root_;
}

std::optional<Cache::Entry> Cache::load(const std::string& key) const try {
    const std::string path = path_of(key);
    std::error_code ignored;
    if (root_.empty() || !std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    std::optional<Entry> entry = still_valid(key, read_file(path));
    if (entry) utimensat(AT_FDCWD, path.c_str(), nullptr, 0);  // marks it as used
    return entry;
} catch (const Error&) {
    return std::nullopt;
}

void Cache::store(const std::string& key, const Entry& entry) const try {
    if (root_.empty()) return;
    const std::string bytes = serialized(key, entry);
    replace_file(path_of(key), bytes);
    std::uint64_t size = bytes.size();
    for (const Dependency& file : entry.dependencies)
        if (owns(file.path)) size += std::filesystem::file_size(file.path);
    count_stored(std::max(size, least_entry_bytes));
} catch (const std::runtime_error&) {
    return;  // the next run compiles again
}

// Listing the folder at each store would make filling it quadratic, so a file keeps a running total. A
// total that is wrong is put right by the next listing, at most a day later.
void Cache::count_stored(std::uint64_t bytes) const {
    struct {
        std::uint64_t bytes;
        std::uint64_t day_listed;
    } total = {};
    const auto today = static_cast<std::uint64_t>(std::time(nullptr)) / 86400;
    const Descriptor file(open((root_ + "/.total").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    // A rival holds it for microseconds, unless it is making room itself.
    for (int tries = 0; flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; usleep(1000))
        if (++tries == 20) return;
    const bool known =
        pread(file.get(), &total, sizeof total, 0) == sizeof total && total.day_listed == today;
    total.bytes += bytes;
    if (!known || total.bytes > max_bytes_) total = {evict(), today};
    if (pwrite(file.get(), &total, sizeof total, 0) < 0) unlink((root_ + "/.total").c_str());
    flock(file.get(), LOCK_UN);  // a child that is being started may share the descriptor
}

std::uint64_t Cache::evict() const {
    struct Group {
        std::vector<std::string> paths;
        std::uint64_t bytes = 0;
        double age = 1e18;
    };
    constexpr double abandoned_s = 7 * 24 * 3600;
    std::error_code ignored;
    std::map<std::string, Group> groups;
    for (const auto& file : std::filesystem::directory_iterator(root_)) {
        const std::string name = file.path().filename();
        if (name.find("tckit-") <= 1) {  // a run's own folder or draft; left behind only by a kill
            if (age_of(file.path()) > abandoned_s) std::filesystem::remove_all(file.path(), ignored);
        } else if (name.find_first_not_of("0123456789abcdef") >= digest_size && name.size() >= digest_size) {
            Group& group = groups[name.substr(0, digest_size)];
            const std::uintmax_t size = file.file_size(ignored);
            group.paths.push_back(file.path());
            group.bytes += ignored ? 0 : size;
            group.age = std::min(group.age, age_of(file.path()));
        }
    }
    std::multimap<double, const Group*, std::greater<>> oldest_first;
    std::uint64_t bytes = 0;
    for (auto& [name, group] : groups) {
        group.bytes = std::max(group.bytes, least_entry_bytes);
        bytes += group.bytes;
        oldest_first.emplace(group.age, &group);
    }
    for (const auto& [age, group] : oldest_first) {
        if (bytes <= max_bytes_ / 10 * 9) break;
        for (const std::string& path : group->paths) std::filesystem::remove(path, ignored);
        bytes -= group->bytes;
    }
    return bytes;
}

}  // namespace tckit
