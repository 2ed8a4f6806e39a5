// A problem as neenza/leetcode-problems keeps it: one JSON object.
#pragma once

#include "library/layouts.h"
#include "markup/document.h"

namespace tckit {

struct JsonPage {
    std::string number;
    std::string slug;
    std::string title;
    std::string statement;  // as a copy of the page's text has it
    std::vector<ShelvedCode> starters = {};
};

// Throws Error, with the place, if the text is no such object.
JsonPage read_json_page(const std::string& path, std::string_view text);

}  // namespace tckit
