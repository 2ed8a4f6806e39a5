// Every file below a folder, to any depth.
#pragma once

#include "workspace/workspace.h"

namespace tckit {

struct PassedOver {
    std::string path;
    std::string reason;
};

struct Listing {
    std::vector<std::string> files;  // regular ones, each once, by name
    std::vector<std::string> problem_folders;
    std::vector<PassedOver> passed_over;
};

// It leaves out what is hidden, and enters neither links, nor build output, nor a problem's own folder.
Listing list_below(const std::string& folder);

// Adds each of `files` that no problem is read from to `passed_over`, with this reason, and sorts that.
void pass_over_unused(const std::vector<std::string>& files, const std::vector<ProblemPaths>& problems,
                      const std::string& reason, std::vector<PassedOver>& passed_over);

}  // namespace tckit
