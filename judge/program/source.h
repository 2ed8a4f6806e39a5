// A user's file, in any language.
#pragma once

#include <any>
#include <string>
#include <vector>

namespace tckit {

struct Language;

struct Source {
    const Language* language = nullptr;
    std::string path;
    std::vector<std::string> files;  // `path`, then others that it was made from, or would be if they existed
    std::string submission;          // the file to submit
    std::string failure_notes = {};  // lines that may explain why it does not build
    std::string text =
        {};  // for the compiler: the submission, with each line at its number in the user's file
    std::any reading = {};  // whatever else its language found in it
};

constexpr std::size_t max_source_bytes = 4 << 20;  // with any headers

// The lines that count of a file that includes no other. Throws Error if the bytes are binary or too many.
Source plain_source(const Language& language, const std::string& path, std::string_view bytes);

}  // namespace tckit
