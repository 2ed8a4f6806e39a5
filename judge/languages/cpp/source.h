// A user's C++ file as it would be submitted: cut blocks removed, local headers inlined.
#pragma once

#include "program/source.h"

namespace tckit {

// Its `text` has #line directives that lead back to the user's files.
struct CppSource : Source {
    std::string folder;  // where else the compiler may look for "headers"; "" for nowhere
    std::string code;    // the submission, with comments and literals blanked

    // `text` in two parts: its leading library includes, which can be precompiled, and the rest.
    std::string preamble;
    std::string body;

    std::vector<std::string> headers;  // the includes that are left: <vector>, "elsewhere.h"
    std::vector<std::string> macros;

    struct Line {
        std::size_t offset;  // in `code`
        std::size_t file;    // in `files`
        std::size_t number;
    };
    std::vector<Line> lines;

    // "FILE:LINE" of an offset in `code`; past its end, of the last line.
    std::string place_at(std::size_t offset) const;

    // Whether this identifier is in the code.
    bool mentions(std::string_view name) const;
};

inline const CppSource& cpp_reading(const Source& source) {
    return std::any_cast<const CppSource&>(source.reading);
}

// The submission holds the user's libraries too. Throws Error if a file cannot be read or a limit is passed.
CppSource read_cpp_source(const std::string& path, const std::string& bytes);

// Exactly this text, alone: what an online judge would get.
CppSource submitted_cpp_source(const std::string& name, const std::string& text);

}  // namespace tckit
