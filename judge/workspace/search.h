// Every file below a folder, to any depth.
#pragma once

#include "workspace/workspace.h"

namespace tckit {

struct PassedOver {
    std::string path;
    std::string reason;
};

// The reason for a stub that nobody has worked on.
constexpr const char* not_started = "not started";

struct Listing {
    std::vector<std::string> files;  // regular ones, each once, by name
    std::vector<std::string> problem_folders;
    std::vector<PassedOver> passed_over;
};

// It leaves out what is hidden, and enters neither links, nor build output, nor a problem's own folder.
Listing list_below(const std::string& folder);

// By its ending: "C#" for a source that the kit cannot judge, and "" for any other file.
std::string_view foreign_language_of(const std::string& path);

// Adds each of `files` that no problem is read from to `passed_over`, with this reason.
void pass_over_unused(const std::vector<std::string>& files, const std::vector<ProblemPaths>& problems,
                      const std::string& reason, std::vector<PassedOver>& passed_over);

void sort_by_path(std::vector<PassedOver>& passed_over);

}  // namespace tckit
