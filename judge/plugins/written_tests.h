// The tests that editor plugins write as code. Each is a run of initialisers and then a call that checks the
// method, so one reader follows the variables and looks at each such call.
#pragma once

#include "plugins/code.h"
#include "plugins/variables.h"

namespace tckit {

struct WrittenTest {
    const char* place = nullptr;
    std::string_view number = {};
    std::string_view method = {};
    std::vector<Initialiser> args = {};  // none if the call has no known shape
    std::optional<Initialiser> expected = {};

    // Its check, if that has a name that any code might use. It is then a test only of a method that it
    // names.
    Tokens common_check = {};
};

// A function that only a plugin's tests call.
bool is_plugin_check(const Token& name);

std::vector<WrittenTest> written_tests(const Code& code);

}  // namespace tckit
