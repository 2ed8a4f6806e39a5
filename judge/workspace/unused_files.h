// Nothing in a problem's folder is passed over in silence, if it might have been meant for the judge.
#pragma once

#include "workspace/workspace.h"

namespace tckit {

// A warning if the file looks like a checker, a reference, a filter or a generator and is not used; else "".
std::string misnamed_code_warning(const ProblemPaths& paths, const std::string& name);

// For a file that was read neither as a statement nor as cases: a warning, or "" if it plainly is neither.
std::string unread_file_warning(const ProblemPaths& paths, const std::string& name);

}  // namespace tckit
