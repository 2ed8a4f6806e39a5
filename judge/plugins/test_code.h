// The test code of TZTester, moj, KawigiEdit, ExampleBuilder and JUnit, as cases.
#pragma once

#include "plugins/code.h"
#include "problem/problem.h"

namespace tckit {

// `methods` are those of the file's classes, sorted. Nothing if there are no tests; "" if they do not show
// which method they call.
std::optional<std::string> tested_method(const Code& code, const std::vector<std::string>& methods);

// What the reader needs to know of the file and its language.
struct TestContext {
    std::vector<std::string> other_methods;  // of its other classes, whose tests are not this problem's
    std::string declaration;                 // of the problem's method
    std::string (*type_name)(Type);
};

// Named "test 0" and on, by their own numbers. Those that cannot be read join the problem's unread tests, and
// those that the compiler would not see get a warning.
std::vector<Case> read_test_code(const Code& code, const TestContext& context, Problem& problem);

}  // namespace tckit
