// A card for each file of a collection, kept in the cache. A run asks the system only whether each folder
// and each file that was read has changed, and reads again just the files that have.
#pragma once

#include "library/layouts.h"

namespace tckit {

// In the order of their paths. Hidden files and links to folders are left out.
std::vector<Card> cards_below(const std::string& folder);

}  // namespace tckit
