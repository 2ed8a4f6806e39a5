#pragma once

#include "hunt/rules/format.h"

namespace tckit::habits {

using namespace rules;

// A format that all the texts may have; plain text if they show none. With `may_choose`, texts that share no
// form give a choice of their own forms, in which only the numbers vary.
Format shared_form(const std::vector<std::string>& texts, bool may_choose);

}  // namespace tckit::habits
