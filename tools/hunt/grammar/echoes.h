// A story introduces its input in free prose, and the constraints then say the same plainly.
#pragma once

#include "hunt/grammar/tokens.h"
#include "hunt/rules/rule_book.h"

namespace tckit::grammar {

// Otherwise it is a guarantee, in which any word may matter.
bool is_introduction(std::string_view sentence);

// What is asked for comes last, and says nothing of the input.
std::vector<Token> before_task(std::vector<Token> sentence);

// The word of a token that a rule has been made from.
constexpr std::string_view already_read = "(read)";

// Whether a rule keeps what each of the limiting words stands for. Prose in which nothing is known is no
// echo.
bool is_echo(const std::vector<Token>& sentence, const rules::RuleBook& book);

}  // namespace tckit::grammar
