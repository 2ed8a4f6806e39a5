// The test code of TZTester, moj, KawigiEdit, ExampleBuilder and JUnit, as cases.
#pragma once

#include "lexer/code.h"
#include "program/outline.h"

namespace tckit {

// Nothing if there are no tests; "" if they do not show which method they call.
std::optional<std::string> tested_method(const Code& code, const Outline& outline);

// Named "test 0" and on, by their own numbers. Those that cannot be read join the problem's unread tests, and
// those that the compiler would not see get a warning. Those of the file's other classes are left out.
std::vector<Case> read_test_code(const Code& code, const Signature& signature, const Outline& outline,
                                 Problem& problem);

}  // namespace tckit
