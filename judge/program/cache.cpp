#include "program/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/scan.h"
#include "problem/wire.h"
#include "process/child.h"
#include "process/command.h"
#include "process/stamp.h"
#include "process/temp_folder.h"

namespace tckit {
namespace {

constexpr std::size_t digest_size = 16;

std::string digest_of(std::string_view bytes) {
    char digest[digest_size + 1];
    std::snprintf(digest, sizeof digest, "%016zx", std::hash<std::string_view>()(bytes));
    return digest;
}

// The parts; then the key, and each dependency's path and stamp.
std::string serialized(const std::string& key, const Cache::Entry& entry) {
    std::vector<std::string> stamps = {key}, parts = entry.parts;
    for (const Cache::Dependency& file : entry.dependencies)
        stamps.insert(stamps.end(), {file.path, file.stamp});
    parts.push_back(encoded_texts(stamps));
    const std::string bytes = encoded_texts(parts);
    return digest_of(bytes) + bytes;
}

std::optional<Cache::Entry> still_valid(const std::string& key, std::string_view bytes) {
    const std::string_view digest = scan::take_front(bytes, digest_size);
    if (digest != digest_of(bytes)) return std::nullopt;
    Cache::Entry entry = {decoded_texts(bytes).value_or(std::vector<std::string>()), {}};
    if (entry.parts.empty()) return std::nullopt;
    const std::vector<std::string> stamps =
        decoded_texts(entry.parts.back()).value_or(std::vector<std::string>());
    entry.parts.pop_back();
    if (stamps.empty() || stamps[0] != key) return std::nullopt;
    for (std::size_t i = 1; i + 1 < stamps.size(); i += 2) {
        if (stamp_of(stamps[i]) != stamps[i + 1]) return std::nullopt;
        entry.dependencies.push_back({stamps[i], stamps[i + 1]});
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
    if (root_.empty() || !is_regular_file(path)) return std::nullopt;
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
    constexpr double abandoned_s = 7 * 24 * 3600;
    std::error_code ignored;
    const auto counted_size = [&](const std::string& path) {
        const std::uint64_t size = std::filesystem::file_size(path, ignored);
        return std::max(ignored ? 0 : size, least_entry_bytes);
    };
    std::multimap<double, std::string, std::greater<>> oldest_first;
    std::uint64_t bytes = 0;
    for (const auto& file : std::filesystem::directory_iterator(root_)) {
        const std::string path = file.path(), name = last_name_of(path);
        if (name.find("tckit-") <= 1) {  // a run's own folder or draft; left behind only by a kill
            if (age_of(path) > abandoned_s) remove_tree(path.c_str());
        } else if (name.find_first_not_of("0123456789abcdef") >= digest_size && name.size() >= digest_size) {
            const std::string entry = path_in(root_, name.substr(0, digest_size));
            oldest_first.emplace(
                std::min(age_of(path), age_of(path != entry && path_exists(entry) ? entry : path)), path);
            bytes += counted_size(path);
        }
    }
    for (const auto& [age, path] : oldest_first) {
        if (bytes <= max_bytes_ / 10 * 9) break;
        bytes -= std::min(bytes, counted_size(path));
        std::filesystem::remove(path, ignored);
    }
    return bytes;
}

}  // namespace tckit
