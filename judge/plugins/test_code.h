// The tests that TZTester, moj and KawigiEdit write into a source. Each is a run of initialisers and then a
// call that checks the method, so one reader follows the variables and looks at each such call.
#pragma once

#include "plugins/code.h"
#include "problem/problem.h"

namespace tckit {

// Nothing if there are no tests; "" if they do not show which method they call.
std::optional<std::string> tested_method(const Code& code);

// Named "test 0" and on, by their own numbers. Throws Error at any test that cannot be read.
std::vector<Case> read_test_code(const Code& code, const Signature& signature);

}  // namespace tckit
