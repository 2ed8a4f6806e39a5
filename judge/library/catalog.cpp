// A run asks the system only whether each folder and each file that was read has changed, and reads again
// just the files that have.
#include <atomic>
#include <filesystem>
#include <unordered_map>

#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "base/version.h"
#include "library/layouts.h"
#include "process/parallel.h"
#include "process/stamp.h"
#include "program/cache.h"

namespace tckit {
namespace {

// A folder has one too, with an empty card: its stamp changes when a file comes or goes.
struct Stamped {
    Card card;
    std::string stamp;
    bool is_read = true;
};

// A path may hold any other character.
constexpr char field_end = '\0';

std::string catalog_text(const std::vector<Stamped>& files, const std::string& root) {
    std::string text;
    for (const auto& [card, stamp, is_read] : files)
        for (const std::string_view field : std::initializer_list<std::string_view>{
                 std::string_view(card.path).substr(root.size()), stamp,
                 card.site != nullptr ? card.site->name : "", card.name, card.title, card.number,
                 card.methods, card.is_reprint ? "reprint" : ""})
            text.append(field.substr(0, field.find(field_end))) += field_end;
    return text;
}

std::vector<Stamped> catalog_in(std::string_view text, const std::string& root) {
    const auto field = [&] {
        const std::string_view taken = scan::take_front(text, text.find(field_end));
        scan::take_front(text, 1);
        return taken;
    };
    std::vector<Stamped> files;
    while (!text.empty()) {
        Stamped& file = files.emplace_back();
        file.card.path.append(root).append(field());
        file.stamp = field();
        const std::string_view site = field();
        for (const Site* known : all_sites())
            if (known->name == site) file.card.site = known;
        for (std::string* part : {&file.card.name, &file.card.title, &file.card.number, &file.card.methods})
            *part = field();
        file.card.is_reprint = !field().empty();
    }
    return files;
}

// The listing knows each entry's type, which spares a call to the system for each of thousands of files.
void list_unread(const std::string& folder, std::vector<Stamped>& files) {
    files.push_back({{folder}, stamp_of(folder)});
    std::vector<std::string> names;
    std::vector<std::string> folders;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        std::string name = entry.path().filename();
        if (name.starts_with('.')) continue;
        if (entry.is_regular_file(unreadable)) {
            names.push_back(std::move(name));
        } else if (!entry.is_symlink(unreadable) && entry.is_directory(unreadable)) {
            folders.push_back(std::move(name));
        }
    }
    sort_unique(names);
    sort_unique(folders);
    for (const std::string& name : worth_reading(std::move(names)))
        files.push_back({{folder + name}, stamp_of(folder + name), false});
    for (const std::string& name : folders) list_unread(folder + name + "/", files);
}

bool is_current(const std::vector<Stamped>& files) {
    std::atomic<bool> agrees = !files.empty();
    parallel_for(files.size(), core_count(), [&](std::size_t at, std::size_t) {
        if (agrees && stamp_of(files[at].card.path) != files[at].stamp) agrees = false;
    });
    return agrees;
}

std::vector<Stamped> read_anew(const std::string& root, const std::vector<Stamped>& old) {
    std::unordered_map<std::string_view, const Stamped*> by_path;
    for (const Stamped& file : old) by_path[file.card.path] = &file;
    std::vector<Stamped> files;
    list_unread(root, files);
    parallel_for(files.size(), core_count(), [&](std::size_t at, std::size_t) {
        Stamped& file = files[at];
        if (file.is_read) return;
        const auto known = by_path.find(file.card.path);
        const bool is_same = known != by_path.end() && known->second->stamp == file.stamp;
        file.card = is_same ? known->second->card : card_of(file.card.path);
    });
    return files;
}

}  // namespace

std::vector<Card> cards_below(const std::string& folder) {
    const Cache cache = Cache::of_user();
    const std::string key = std::string("catalog ") + version + " " + real_path(folder);
    const std::string root = folder + (folder.ends_with('/') ? "" : "/");
    const std::optional<Cache::Entry> kept = cache.load(key);
    std::vector<Stamped> files = catalog_in(kept ? std::string_view(kept->parts.at(0)) : "", root);
    if (!is_current(files)) {
        files = read_anew(root, files);
        cache.store(key, {{catalog_text(files, root)}, {}});
    }
    std::vector<Card> cards;
    for (Stamped& file : files)
        if (file.card.site != nullptr || !file.card.methods.empty()) cards.push_back(std::move(file.card));
    return cards;
}

}  // namespace tckit
