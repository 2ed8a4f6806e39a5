// Some of the tools' files keep a statement's backslashes and some do not, and no file says which it does.
#pragma once

#include "problem/problem.h"

namespace tckit {

enum class Escapes : std::uint8_t { AsInStatement, None };

// One test, in each way that fits it.
struct TestReadings {
    std::optional<Case> escaped = {};
    std::optional<Case> raw = {};
    std::string fault = {};  // why neither does
    std::string file = {};
};

}  // namespace tckit
