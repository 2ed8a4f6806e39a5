// Case files: cases written as a statement writes its examples. docs/formats.md has the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace tckit {

// At least one case. They are named from the stem of `name`: "corner" for the only case of corner.txt,
// "system 41" for `41)` in system.txt, and by position from 0 if unnumbered. A name that would repeat
// gets a suffix: "system 41.2". Throws Error at anything that might be a case and cannot be read as one.
// Where a line could be either a case or part of an explanation, `warnings` gains how it was read.
std::vector<Case> read_cases(const std::string& name, std::string_view bytes, const Signature& signature,
                             std::vector<std::string>* warnings = nullptr);

// The arguments and any result as a file holds them, with no number or remark, ending in a line end.
// Long arrays are wrapped, and a grid has a row a line. It reads back as the same values.
std::string case_text(const Case& one, const Signature& signature);

// The arguments alone, one a line, as a site's test box takes them.
std::string input_text(const Arguments& args, const Site& site);

}  // namespace tckit
