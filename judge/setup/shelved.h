// `new NUMBER` and `new SLUG`.
#pragma once

#include "setup/importer.h"

namespace tckit {

// Takes the library's problem of that number, slug or title. False if the word is a file or a class instead.
// Throws Error if it is neither, or the library lacks what a start needs.
bool take_shelved(Importer& importer, const std::string& word);

}  // namespace tckit
