#pragma once

#include "program/language.h"

namespace tckit {

const Language& java_language();

}  // namespace tckit
