// The solution file that a new problem starts with.
#pragma once

#include <string>

#include "program/language.h"

namespace tckit {

// $XDG_CONFIG_HOME/tckit/template.EXTENSION if the user has one, else "".
std::string user_template_path(const Language& language);

// The template with $CLASSNAME$, $METHODNAME$, $RC$ and $METHODPARMS$ filled in, as in the FileEdit
// plugin. An empty path means the kit's own. Throws Error for any other placeholder.
std::string solution_stub(const Language& language, const Signature& signature,
                          const std::string& template_path);

}  // namespace tckit
