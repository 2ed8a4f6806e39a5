#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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
    std::string path_;  // absolute
};

// $TMPDIR, or /tmp.
std::string system_temp_folder();

// Whether programs can be written to this folder and run from it, with room to spare.
bool can_build_in(const std::string& folder);

}  // namespace tckit
