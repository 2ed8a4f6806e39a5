// The test code of TZTester, moj, KawigiEdit, ExampleBuilder and JUnit, as cases.
#pragma once

#include "lexer/code.h"
#include "problem/problem.h"

namespace tckit {

// `methods` are those of the file's classes, sorted. Nothing if there are no tests; "" if they do not show
// which method they call.
std::optional<std::string> tested_method(const Code& code, const std::vector<std::string>& methods);

// Named "test 0" and on, by their own numbers. Those that cannot be read join the problem's unread tests, and
// those that the compiler would not see get a warning. Those of `other_methods`, which are sorted, are for
// the file's other classes.
std::vector<Case> read_test_code(const Code& code, const Signature& signature,
                                 const std::vector<std::string>& other_methods, Problem& problem);

}  // namespace tckit
