// The Python that a user starts from.
#pragma once

#include <string>

#include "program/entry.h"

namespace tckit {

std::string python_name_of(Type type);
std::string python_empty_value(Type type);

// "board, k", without `self`. A keyword is renamed.
std::string python_parameters(const Signature& signature);

// "def valid(board, k):"
std::string python_declaration(const Entry& entry);

std::string python_stub(const Entry& entry);

}  // namespace tckit
