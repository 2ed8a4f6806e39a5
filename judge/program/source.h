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
    std::any reading = {};           // whatever else its language found in it
};

}  // namespace tckit
