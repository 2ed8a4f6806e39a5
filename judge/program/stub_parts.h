// What the languages share in writing the code that a user starts from.
#pragma once

#include "program/entry.h"

namespace tckit {

// Writes what the user has to define, each from a signature of plain parameters: the one function or method,
// or a design problem's constructor and methods. A generator's last two parameters are for its language to
// add.
std::string each_head(const Entry& entry, std::string (*write)(const Entry&, const Signature& head),
                      std::string_view separator);

inline bool is_constructor(const Signature& head) {
    return head.method == head.class_name;
}

// As C++ and Java write it: 0, false, "".
std::string empty_scalar(Type type);

// The text as comment lines that start with `mark`.
std::string as_comment(const std::string& text, std::string_view mark);

}  // namespace tckit
