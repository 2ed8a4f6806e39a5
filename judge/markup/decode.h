#pragma once

#include <string>
#include <string_view>

namespace tckit {

// A file's bytes as well-formed UTF-8 with LF line ends, no byte-order marks, and plain spaces for
// no-break and wide ones. Takes UTF-8, UTF-16 and UTF-32; any other byte is read as Windows-1252, which
// keeps the ASCII of any legacy encoding. Throws Error, naming `name`, for a binary file.
std::string decode(const std::string& name, std::string_view bytes);

// Only the first step of decode: the encoding, and its byte-order mark.
std::string as_utf8(std::string_view bytes);

// U+FFFD for a number that is no character.
std::string utf8_of(unsigned code);

// What decode leaves of one character: a space, a line end, nothing, or most often the character itself.
std::string_view plain_form_of(std::string_view character);

}  // namespace tckit
