// The solution file that a new problem starts with.
#pragma once

#include <string>

#include "program/language.h"

namespace tckit {

struct Stub {
    std::string text;
    std::vector<std::string> left_empty = {};  // the placeholders for a plugin's own test code
};

// $XDG_CONFIG_HOME/tckit/template.EXTENSION if the user has one, else "".
std::string user_template_path(const Language& language);

// The template with its placeholders filled in: FileEdit's $NAME$, Greed's ${Name} and KawigiEdit's
// <%:name%>. An empty path means the language's own stub, which a design problem always gets, as a
// template has room for one method. Throws Error for a placeholder that is not known.
Stub solution_stub(const Language& language, const Signature& signature, const std::string& statement,
                   const std::string& template_path);

}  // namespace tckit
