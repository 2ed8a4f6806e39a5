// Text that sits in the comments of a source file.
#pragma once

#include <string_view>

#include "markup/document.h"

namespace tckit {

// The mark that makes a line a comment in some language, such as // or #, or the * that edges a block
// comment. Empty if the line has none.
std::string_view comment_mark_of(std::string_view line);

// A part of the source, with `mark` dropped from each line that starts with it, and one space or tab unless
// the marks are tight. Other lines stay as they are: plugins leave some lines of a statement unmarked.
Rewrite strip_comment_marks(std::string_view source, std::string_view part, std::string_view mark,
                            bool is_tight = false);

// The end of a block comment, such as */ or """, if `text` starts with one.
std::string_view closer_starting(std::string_view text);

// The line opens or closes a block comment, or is surely code.
bool opens_comment(std::string_view line);
bool closes_comment(std::string_view line);
bool is_code(std::string_view line);

}  // namespace tckit
