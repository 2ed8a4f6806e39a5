// A library of statements: folders of saved pages, under any names. Nothing is written there.
//
// Which class each page is about is kept in the cache, so a run reads only the pages that have changed.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace tckit {

// For the rest of this run. There is no library until then.
void use_library(std::vector<std::string> folders);

// The page about that class whose signature fits, if that is asked; of several copies, the one with most
// tests. Else a damaged page about the class, so that reading it can say what is wrong. Else "". Throws Error
// if the pages that fit are about different problems.
std::string page_in_library(const std::string& class_name,
                            const std::function<bool(const Signature&)>& fits = nullptr);

}  // namespace tckit
