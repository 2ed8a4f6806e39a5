// A user's C++ file as it would be submitted: cut blocks removed, local headers inlined.
#pragma once

#include <string>
#include <vector>

namespace tckit {

struct Source {
    std::string path;
    std::string folder;              // where else the compiler may look for "headers"; "" for nowhere
    std::vector<std::string> files;  // those that it was made from, or would be if they existed

    std::string submission;  // the file to submit
    std::string text;        // the same, with #line directives that lead back to the user's files
    std::string code;        // the same, with comments and literals blanked

    // `text` in two parts: its leading library includes, which can be precompiled, and the rest.
    std::string preamble;
    std::string body;

    std::vector<std::string> headers;  // the includes that are left: <vector>, "elsewhere.h"
    std::vector<std::string> macros;
    std::string unclosed_cut;  // "FILE:LINE" of a cut block that runs to the end of its file

    // Whether this identifier is in the code.
    bool mentions(std::string_view name) const;
};

// Throws Error if a file cannot be read or a limit is passed.
Source read_source(const std::string& path);

// Exactly this text, alone: what an online judge would get.
Source submitted_source(const std::string& name, const std::string& text);

}  // namespace tckit
