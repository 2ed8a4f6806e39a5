// The tests that editors' plugins keep, as cases.
#pragma once

#include "lexer/code.h"
#include "program/outline.h"

namespace tckit {

// ---- The test code of TZTester, moj, KawigiEdit, ExampleBuilder and JUnit

// Nothing if there are no tests; "" if they do not show which method they call.
std::optional<std::string> tested_method(const Code& code, const Outline& outline);

// Named "test 0" and on, by their own numbers. Those that cannot be read join the problem's unread tests, and
// those that the compiler would not see get a warning. Those of the file's other classes are left out.
std::vector<Case> read_test_code(const Code& code, const Signature& signature, const Outline& outline,
                                 Problem& problem);

// ---- Blocks of a case each. One that cannot be read joins the problem's unread tests, and stops no other

// leetgo's start at `input:`.
std::vector<Case> read_leetgo_tests(const std::string& name, std::string_view bytes, Problem& problem);

// Those between `@lcpr case=start` and `@lcpr case=end` in a source's comments, named "lcpr 1" and on. They
// have no results.
bool has_lcpr_tests(std::string_view bytes);
std::vector<Case> read_lcpr_tests(const std::string& name, std::string_view bytes, Problem& problem);

// ---- The files of gettc and Greed

// Some of the files keep a statement's backslashes and some do not, and no file says which it does.
enum class Escapes : std::uint8_t { AsInStatement, None };

// One test, in each way that fits it.
struct TestReadings {
    std::optional<Case> escaped = {};
    std::optional<Case> raw = {};
    std::string fault = {};  // why neither does
    std::string file = {};
};

// gettc's N.in has the arguments with commas between them, and N.out has the result. Reads one value of each
// type, and nothing more. Throws Error at anything that cannot be read.
Arguments read_gettc_values(const std::string& name, std::string_view bytes, const std::vector<Type>& types,
                            Escapes escapes, TypeNamer type_name = name_of);

// Greed's CLASS.sample has one value a line with no quotes, and an array as its length and then its elements.
// The cases are named "sample 0" and on, by their own numbers.
std::vector<TestReadings> read_greed_samples(const std::string& name, std::string_view bytes,
                                             const Signature& signature);

}  // namespace tckit
