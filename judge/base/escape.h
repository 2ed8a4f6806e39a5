// Users' text stays text: these make it safe for each place that it is written to.
#pragma once

#include <string>
#include <string_view>

namespace tckit {

// The length of the well-formed UTF-8 character that starts `text`, or 0 if there is none.
std::size_t utf8_length(std::string_view text);

// For a terminal: control characters and malformed bytes become \xNN. Newlines and tabs stay.
std::string printable(std::string_view text);

// As printable, but on one line: newlines and tabs are escaped too.
std::string printable_line(std::string_view text);

// A JSON string with its quotes. A malformed byte becomes the code point of the same number.
std::string json_string(std::string_view text);

// One word of a shell command that is shown to the user. We never run such a command.
std::string shell_word(std::string_view text);

}  // namespace tckit
