// From a source file, under any name and anywhere, to the problem that it solves.
#pragma once

#include "workspace/evidence.h"

namespace tckit {

// "two.cpp" and "Second" for two.cpp:Second, unless a file has that whole name.
std::pair<std::string, std::string> file_and_choice(const std::string& word);

// `choice` is "", a class or `Class.method`. After it the evidence is the file's name and its own tests, and
// then a statement nearby. That is looked for in the workspace around the file, then in `other`, in the
// file's comments, beside it and in the library. It throws no Error.
SourceFile identify_source(const std::string& file, const std::string& choice,
                           const std::optional<Workspace>& other);

}  // namespace tckit
