#include "markup/document.h"

#include <algorithm>

#include "base/escape.h"
#include "base/file.h"
#include "base/scan.h"
#include "markup/decode.h"

namespace tckit {
namespace {

// Lines are counted ahead by blocks: finding one is quick, and the index stays small.
constexpr std::size_t line_block_bytes = 256;

std::uint32_t count_line_ends(std::string_view text) {
    std::uint32_t count = 0;
    for (std::size_t at = text.find('\n'); at != scan::npos; at = text.find('\n', at + 1)) ++count;
    return count;
}

std::string without_its_end(std::string_view text, std::size_t kept) {
    if (text.size() <= kept) return std::string(text);
    while (kept > 0 && scan::continues_character(text[kept])) --kept;
    return std::string(text.substr(0, kept)) + "...";
}

std::string without_its_start(std::string_view text, std::size_t kept) {
    if (text.size() <= kept) return std::string(text);
    while (kept > 0 && scan::continues_character(text[text.size() - kept])) --kept;
    return "..." + std::string(text.substr(text.size() - kept));
}

// A tab becomes a space, or the caret would stand elsewhere.
std::string shown_in_excerpt(std::string text) {
    std::replace(text.begin(), text.end(), '\t', ' ');
    return printable_line(text);
}

}  // namespace

void Rewrite::put(std::string_view text, const char* place) {
    if (text.empty()) return;
    const Anchor here{static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(place - source_)};
    if (anchors_.empty() ||
        here.offset - anchors_.back().offset != here.source_offset - anchors_.back().source_offset)
        anchors_.push_back(here);
    text_ += text;
}

Document::Document(const std::string& name, std::string_view bytes) : name_(printable_line(name)) {
    if (bytes.size() > max_file_bytes)
        throw error("larger than the limit of " + std::to_string(max_file_bytes >> 20) + " MB");
    original_ = decode(name, bytes);
    std::uint32_t lines = 0;
    for (std::size_t offset = 0; offset <= original_.size(); offset += line_block_bytes) {
        lines_before_block_.push_back(lines);
        lines += count_line_ends(text().substr(offset, line_block_bytes));
    }
}

std::size_t Document::original_offset(const char* place) const {
    std::size_t offset = scan::span(text().data(), place).size();
    for (std::size_t i = rewrites_.size(); i-- > 0;) {
        const std::vector<Rewrite::Anchor>& anchors = rewrites_[i].anchors_;
        const auto next = std::partition_point(
            anchors.begin(), anchors.end(), [&](Rewrite::Anchor anchor) { return anchor.offset <= offset; });
        if (next != anchors.begin()) offset = next[-1].source_offset + (offset - next[-1].offset);
    }
    return std::min(offset, original_.size());
}

std::size_t Document::line_of(const char* place) const {
    const std::size_t offset = original_offset(place);
    const std::size_t in_block = offset % line_block_bytes;
    return 1 + lines_before_block_[offset / line_block_bytes] +
           count_line_ends(std::string_view(original_).substr(offset - in_block, in_block));
}

std::string_view Document::line_before(const char* place) const {
    const std::string_view before = std::string_view(original_).substr(0, original_offset(place));
    return before.substr(before.rfind('\n') + 1);
}

std::string Document::note_at(const char* place, const std::string& message) const {
    return name_ + ":" + std::to_string(line_of(place)) + ": " + message;
}

std::string Document::note_at_column(const char* place, const std::string& message) const {
    const std::size_t column = scan::count_characters(line_before(place)) + 1;
    return name_ + ":" + std::to_string(line_of(place)) + ":" + std::to_string(column) + ": " + message;
}

Error Document::error(const std::string& cause) const {
    return Error(note(cause));
}

Error Document::error_at(const char* place, const std::string& cause) const {
    const std::string_view before = line_before(place);
    std::string_view rest = scan::span(scan::end_of(before), scan::end_of(original_));
    const std::string left = shown_in_excerpt(without_its_start(before, 56));
    const std::string right = shown_in_excerpt(without_its_end(scan::take_line(rest), 40));
    return Error(note_at_column(place, cause) + "\n    " + left + right + "\n    " +
                 std::string(scan::count_characters(left), ' ') + "^");
}

std::string cited(std::string_view text) {
    return "`" + printable_line(scan::collapse_spaces(without_its_end(text, 40))) + "`";
}

}  // namespace tckit
