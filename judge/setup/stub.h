// The solution file that a new problem starts with.
#pragma once

#include <string>

#include "library/library.h"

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

// For a problem of the library. It is made from the text of the heads that the library has, so it is what the
// site wants; and from nothing else there, so it shows no body and no helper. Nothing if that has no heads in
// this language.
std::optional<std::string> starter_from(const Holding& holding, const Language& language);

}  // namespace tckit
