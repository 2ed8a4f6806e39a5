// Values as text: a site's literals, and JSON.
#pragma once

#include <string>

#include "problem/site.h"
#include "problem/value.h"

namespace tckit {

// The shortest form that reads back as the same double: 0.1, 5.0, 3.9E21, NaN, -Infinity.
std::string double_literal(double number);

// One item of a value, without braces.
std::string item_literal(const Value& value, std::size_t index, const Site& site = topcoder);

// The whole value on one line: {1, 2}, "a\"b", 'c'. Text with bytes that a file would not keep is
// written $"caf\xe9".
std::string literal(const Value& value, const Site& site = topcoder);

// The same for a file: a grid has a row a line, and other arrays are wrapped to fit a terminal.
std::string wrapped_literal(const Value& value);

// Two or more strings of one length, which is over 1.
bool is_grid(const Value& value);

// JSON has no NaN or infinities, so those become the strings "NaN", "Infinity" and "-Infinity".
std::string json_of(const Value& value);
std::string json_of(const Arguments& args);

}  // namespace tckit
