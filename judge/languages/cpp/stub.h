// The C++ that a user starts from.
#pragma once

#include <string>

#include "program/entry.h"

namespace tckit {

std::string cpp_empty_value(Type type);

// "bool valid(vector<string> board)"
std::string cpp_entry_declaration(const Entry& entry);

std::string cpp_stub(const Entry& entry);

}  // namespace tckit
