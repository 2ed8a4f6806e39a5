#pragma once

#include "program/language.h"

namespace tckit {

const Language& python_language();

}  // namespace tckit
