// The rows Class, Method, Parameters, Returns and Method signature: the one part that every layout has.
#pragma once

#include <optional>
#include <string_view>

#include "statement/signature.h"

namespace tckit {

struct Definition {
    DefinitionRows rows;
    std::string_view above;  // all the text before the rows
    std::string_view below;  // the text after them, up to the next statement
    const char* next_statement = nullptr;
};

std::optional<Definition> find_definition(std::string_view text);

}  // namespace tckit
