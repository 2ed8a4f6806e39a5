// The file that a problem of the library starts with. It is made from the text of the heads that the library
// has, so it is what the site wants; and from nothing else there, so it shows no body and no helper.
#pragma once

#include "library/holding.h"

namespace tckit {

// Nothing if the library has no heads in that language.
std::optional<std::string> starter_from(const Holding& holding, const Language& language);

}  // namespace tckit
