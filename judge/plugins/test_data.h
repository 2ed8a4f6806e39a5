// The tests that gettc and Greed keep in files of their own.
#pragma once

#include "problem/problem.h"

namespace tckit {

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
