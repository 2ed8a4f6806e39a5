#pragma once

#include <string_view>
#include <vector>

#include "statement/definition.h"

namespace tckit {

// The text under each heading. Some may stand more than once.
struct Sections {
    std::string_view description;
    std::vector<std::string_view> limits;  // the first is all that follows the definition with no heading
    std::vector<std::string_view> notes;
    std::vector<std::string_view> constraints;
    std::string_view examples;              // with what follows: only their reader can tell where they end
    std::vector<std::string_view> margins;  // above the description, and below the last result
};

// Throws Error if there are results but no heading or number says where the examples start.
Sections split_sections(const Document& document, const Definition& definition, const Signature& signature);

}  // namespace tckit
