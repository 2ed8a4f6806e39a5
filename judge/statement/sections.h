#pragma once

#include <string_view>

#include "statement/definition.h"

namespace tckit {

// The text under each heading, or an empty view.
struct Sections {
    std::string_view description;
    std::string_view limits;
    std::string_view notes;
    std::string_view constraints;
    std::string_view examples;  // with all that follows: only their reader can tell where they end
};

// Throws Error if there are results but no heading or number says where the examples start.
Sections split_sections(const Document& document, const Definition& definition, const Signature& signature);

}  // namespace tckit
