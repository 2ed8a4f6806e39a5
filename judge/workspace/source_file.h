// From a source file, under any name and anywhere, to the problem that it solves.
#pragma once

#include "workspace/workspace.h"

namespace tckit {

struct SourceFile {
    ProblemPaths paths;  // its `trouble` says if the class or the method cannot be told

    // Why a search should not take it for a solution: a library, a stub, a program with no class. Else "".
    std::string objection = {};

    bool looks_unwritten = false;  // its method uses none of its arguments
};

// "two.cpp" and "Second" for two.cpp:Second, unless a file has that whole name.
std::pair<std::string, std::string> file_and_choice(const std::string& word);

// `choice` is "", a class or `Class.method`. After it the evidence is the file's name and its own tests, and
// then a statement nearby. That is looked for in the workspace around the file, then in `other`, in the
// file's comments, beside it and in the library. It throws no Error.
SourceFile identify_source(const std::string& file, const std::string& choice,
                           const std::optional<Workspace>& other);

// The same for a source and a page without a signature that the user has named together.
SourceFile identify_with_page(const std::string& file, const std::string& choice, const std::string& page);

}  // namespace tckit
