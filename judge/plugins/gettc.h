// gettc's pairs of files: N.in has the arguments with commas between them, and N.out has the result.
#pragma once

#include "plugins/escapes.h"

namespace tckit {

// One value of each type, and nothing more. Throws Error at anything that cannot be read.
Arguments read_gettc_values(const std::string& name, std::string_view bytes, const std::vector<Type>& types,
                            Escapes escapes, TypeNamer type_name = name_of);

}  // namespace tckit
