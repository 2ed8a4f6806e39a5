// Every file below a folder, to any depth.
#pragma once

#include <cstdint>

#include "workspace/workspace.h"

namespace tckit {

struct PassedOver {
    enum Kind : std::uint8_t { NoSolution, NotStarted, NoStatement };

    std::string path;
    std::string reason;  // unless it is just not started
    Kind kind = NoSolution;
};

struct Listing {
    std::vector<std::string> files;  // regular ones, each once, by name
    std::vector<std::string> problem_folders;
    std::vector<PassedOver> passed_over;
};

// It leaves out what is hidden, and enters neither links, nor build output, nor a problem's own folder.
Listing list_below(const std::string& folder);

// By its ending: "C#" for a source that the kit cannot judge, and "" for any other file.
std::string_view foreign_language_of(const std::string& path);

void sort_by_path(std::vector<PassedOver>& passed_over);

}  // namespace tckit
