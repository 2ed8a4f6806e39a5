// Reads all of a problem's constraints, which may lean on each other.
#pragma once

#include "rules/rule.h"

namespace tckit::rules {

// A sentence of more than 1,000 bytes is left unread, as is any after the 200th or after 20,000 bytes.
RuleBook read_rules(const Problem& problem);

}  // namespace tckit::rules
