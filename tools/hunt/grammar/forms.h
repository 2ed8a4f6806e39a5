// The format that a quoted template such as "<name> <x>:<y>" stands for.
#pragma once

#include "hunt/rules/format.h"

namespace tckit::grammar {

// Texts from the examples, which tell a field's name from a word that is meant as it stands.
using Samples = std::vector<std::string>;

bool any_contains(const Samples& samples, std::string_view part);

// Both throw Declined.
rules::Format template_form(std::string_view text, const Samples& samples);
rules::Format choice_form(const std::vector<std::string>& texts, const Samples& samples);

}  // namespace tckit::grammar
