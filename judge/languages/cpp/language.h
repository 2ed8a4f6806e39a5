#pragma once

#include "program/language.h"

namespace tckit {

const Language& cpp_language();

}  // namespace tckit
