#pragma once

#include <vector>

#include "problem/problem.h"
#include "statement/leetcode_page.h"

namespace tckit {

// In the parameters' order: by name if the fields have just their names, and otherwise as they stand.
std::vector<Field> in_order(const std::vector<Field>& fields, const std::vector<Parameter>& params);

// Throws Error unless the sample has whole values of the signature's types. `name` is the case's.
Case case_of(const Document& document, const Sample& sample, const Signature& signature, std::string name);

void warn_of_doubts(const Document& document, const Page& page, std::vector<std::string>& warnings);

}  // namespace tckit
