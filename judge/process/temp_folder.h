#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "process/janitor.h"

namespace tckit {

// A new private folder, removed with all that it holds.
class TempFolder {
public:
    // Throws Error if it cannot be made.
    explicit TempFolder(const std::string& parent);
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::string& path() const { return path_; }
    std::string operator/(std::string_view name) const { return path_ + "/" + std::string(name); }

    void clear() const;

    // Each file counts as at least a block, so this looks at a bounded number of them.
    bool holds_more_than(std::int64_t bytes) const;

private:
    Leftover leftover_;
    std::string path_;  // absolute
};

// As much of it as can be removed. Links are not followed.
void remove_tree(const char* path);

// $TMPDIR, or /tmp.
std::string system_temp_folder();

// Whether programs can be written to this folder and run from it, with room to spare.
bool can_build_in(const std::string& folder);

}  // namespace tckit
