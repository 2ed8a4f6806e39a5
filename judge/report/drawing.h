// Small trees and grids as pictures.
#pragma once

#include "report/values.h"

namespace tckit {

// Empty for any other value, and for one that is too large to take in at a glance.
ShownLines drawn(const Value& value, const Site& site);

}  // namespace tckit
