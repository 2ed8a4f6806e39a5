// Greed's CLASS.sample: one value a line with no quotes, and an array as its length and then its elements.
#pragma once

#include "plugins/escapes.h"

namespace tckit {

// Named "sample 0" and on, by their own numbers.
std::vector<TestReadings> read_greed_samples(const std::string& name, std::string_view bytes,
                                             const Signature& signature);

}  // namespace tckit
