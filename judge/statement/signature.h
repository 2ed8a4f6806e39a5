#pragma once

#include <string_view>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

// The values of a definition's rows, as views of the document. All but the first and the last may be empty.
struct DefinitionRows {
    std::string_view class_name;
    std::string_view method;
    std::string_view parameters;
    std::string_view returns;
    std::string_view declaration;
};

// Throws Error for a bad name, an unsupported type, or rows that disagree.
Signature read_signature(const Document& document, const DefinitionRows& rows);

}  // namespace tckit
