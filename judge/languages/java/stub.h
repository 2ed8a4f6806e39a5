// The Java that a user starts from.
#pragma once

#include <string>

#include "program/entry.h"

namespace tckit {

std::string java_empty_value(Type type);

// "String[] board, int k". A keyword is renamed.
std::string java_parameters(const Signature& signature);

// "public int count(String[] board, int k)"
std::string java_declaration(const Entry& entry);

std::string java_stub(const Entry& entry);

}  // namespace tckit
