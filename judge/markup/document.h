// Text that remembers where it came from, so that an error points into the file as the user has it.
// A place is a pointer into the current text: readers pass string_views and keep no counters.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace tckit {

// What is wrong at a place. Whoever holds the document catches it, and adds the line with error_at.
struct TextFault : Error {
    TextFault(const char* where, const std::string& cause) : Error(cause), place(where) {}
    TextFault(std::string_view part, const std::string& cause) : TextFault(part.data(), cause) {}

    const char* place;
};

// A new text, made from pieces of an old one.
class Rewrite {
public:
    explicit Rewrite(std::string_view source) : source_(source.data()) {}

    // Appends a part of the source.
    void keep(std::string_view part) { put(part, part.data()); }

    // Appends new text that stands for the source at `place`.
    void put(std::string_view text, const char* place);

    std::string_view text() const { return text_; }

private:
    friend class Document;

    // From `offset` on, the new text runs in step with the old from `source_offset` on.
    struct Anchor {
        std::uint32_t offset;
        std::uint32_t source_offset;
    };

    const char* source_;
    std::string text_;
    std::vector<Anchor> anchors_;
};

// Of one file. More would bury the report.
constexpr std::size_t max_warnings = 10;

class Document {
public:
    // Decodes the bytes. Throws Error if they are binary or too many.
    Document(const std::string& name, std::string_view bytes);

    std::string_view text() const { return rewrites_.empty() ? original_ : rewrites_.back().text(); }

    // Makes a rewrite of text() the current text. Places in the old text are then void.
    void apply(Rewrite rewrite) { rewrites_.push_back(std::move(rewrite)); }
    void restore() { rewrites_.clear(); }

    // The line of the original file, from 1.
    std::size_t line_of(const char* place) const;

    // "FILE: message", "FILE:LINE: message" and "FILE:LINE:COLUMN: message", for warnings.
    std::string note(const std::string& message) const { return name_ + ": " + message; }
    std::string note_at(const char* place, const std::string& message) const;
    std::string note_at_column(const char* place, const std::string& message) const;
    void warn(std::vector<std::string>& warnings, const char* place, const std::string& message) const {
        if (warnings.size() < max_warnings) warnings.push_back(note_at(place, message));
    }

    // "FILE: cause", and "FILE:LINE:COLUMN: cause" above the line's text and a caret.
    Error error(const std::string& cause) const;
    Error error_at(const char* place, const std::string& cause) const;
    Error error_at(const TextFault& fault) const { return error_at(fault.place, fault.what()); }

private:
    std::size_t original_offset(const char* place) const;
    std::string_view line_before(const char* place) const;  // in the original

    std::string name_;
    std::string original_;
    std::vector<std::uint32_t> lines_before_block_;
    std::vector<Rewrite> rewrites_;
};

// A piece of the user's text for a message: in quotes, on one line, and cut short if long.
std::string cited(std::string_view text);

}  // namespace tckit
