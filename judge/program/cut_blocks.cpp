#include "program/cut_blocks.h"

#include <utility>

#include "base/scan.h"

namespace tckit {
namespace {

// Without their spaces.
constexpr std::pair<std::string_view, std::string_view> cut_markers[] = {
    {"BEGINCUTHERE", "ENDCUTHERE"},
    {"CUTbegin", "CUTend"},
    {"BEGINKAWIGIEDITTESTING", "ENDKAWIGIEDITTESTING"},
};

}  // namespace

std::string_view cut_opened_by(std::string_view line, std::string_view comment) {
    for (const auto& [begin, end] : cut_markers)
        if (is_cut_marker(line, comment, begin)) return end;
    return "";
}

bool is_cut_marker(std::string_view line, std::string_view comment, std::string_view marker) {
    for (const char c : line) {
        if (scan::is_space(c)) continue;
        std::string_view& awaited = comment.empty() ? marker : comment;
        if (!awaited.starts_with(c)) return false;
        awaited.remove_prefix(1);
    }
    return marker.empty();
}

}  // namespace tckit
