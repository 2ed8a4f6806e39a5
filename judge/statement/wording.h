// Prose as words alone, so that its layout makes no difference: in lower case, a sentence a line, with
// one space between words and 10^-6 for 10⁻⁶.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "problem/problem.h"

namespace tckit {

// With 10^9 for 10⁹, and u_i for uᵢ.
std::string with_plain_scripts(std::string_view prose);

void append_sentences(std::string& out, std::string_view prose);

// Whether any of these stands in the text, even inside a word. It is quick, and rules out most sentences.
bool mentions(std::string_view sentences, std::initializer_list<std::string_view> parts);

// The notes, then the description.
std::string sentences_of(const Problem& problem);

}  // namespace tckit
