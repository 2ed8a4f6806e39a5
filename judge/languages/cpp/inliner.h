// A source file and its local headers as one text, with the meaning that the compiler would give them.
#pragma once

#include "languages/cpp/include_folders.h"
#include "program/source_lines.h"

namespace tckit {

constexpr std::size_t max_include_depth = 64;

struct InlinedLine : SourceLine {
    std::size_t file = 0;  // in Inlined::files
};

struct Inlined {
    std::vector<InlinedLine> lines;
    std::vector<std::string> files;    // the source, then each header as it was included
    std::vector<std::string> missing;  // "headers" that were not found; left to the compiler
    std::string byte_order_mark = {};
    std::string failure_notes = {};
};

// Headers are looked for beside their includer, then in `folders`. The rest are left to the compiler.
// A header with #pragma once or an include guard appears once, unless its first place is under an
// #if that may be false. Throws Error if a file cannot be read or a limit is passed.
Inlined inline_headers(const std::string& path, const std::string& bytes, const IncludeFolders& folders = {});

}  // namespace tckit
