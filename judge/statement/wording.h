// Prose as words alone, so that its layout makes no difference: in lower case, a sentence a line, with
// one space between words and 10^-6 for 10⁻⁶.
#pragma once

#include <initializer_list>
#include <optional>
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

// "If there are several solutions, you may return any of them."
bool allows_several_answers(const Problem& problem);

// "Your answer must have an absolute or relative error of at most 1e-6." Only for results of doubles.
std::optional<double> tolerance_in_prose(const Problem& problem);

}  // namespace tckit
