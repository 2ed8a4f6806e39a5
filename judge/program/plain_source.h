// A source that is one file and includes no other.
#pragma once

#include "program/language.h"

namespace tckit {

constexpr std::size_t max_plain_source_bytes = 4 << 20;

struct PlainReading {
    std::string text;  // the submission, with empty lines for those left out of it, and LF after each
};

// The bytes of the lines that count. Throws Error if they are binary or too many.
Source plain_source(const Language& language, const std::string& path, std::string_view bytes);

}  // namespace tckit
