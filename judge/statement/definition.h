// The rows Class, Method, Parameters, Returns and Method signature: the one part that every layout has.
#pragma once

#include <string_view>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

struct Definition {
    Signature signature;
    std::string_view above;  // all the text before the rows
    std::string_view below;  // the text after them, up to the next statement
    const char* next_statement = nullptr;
};

// Throws Error if there is none, or it is damaged.
Definition find_definition(const Document& document);

}  // namespace tckit
