// Where the compiler looks for headers, beyond its own folders.
#pragma once

#include <string>

#include "process/child.h"
#include "process/temp_folder.h"
#include "program/cache.h"

namespace tckit {

// In the order of searching.
struct IncludeFolders {
    Words for_quotes = {};  // for "name" alone
    Words for_both = {};
};

// Those that CXX, TCKIT_CXXFLAGS, CPATH and CPLUS_INCLUDE_PATH name.
IncludeFolders named_include_folders();

// The same, less any that holds a standard library: what is left is the user's own code.
IncludeFolders library_folders();

// CPLUS_INCLUDE_PATH=…, without the user's own code.
std::string system_path_without_libraries();

// A folder of headers that stand in for missing ones, to be searched last; its legacy/ has more. It
// is in the cache, where precompiled headers can rely on it, or else in `spare`.
std::string stand_in_folder(const Cache& cache, const TempFolder& spare);

}  // namespace tckit
