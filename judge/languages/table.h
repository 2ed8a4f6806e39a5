// The languages that the kit judges, and which of them a file is in.
#pragma once

#include <span>

#include "program/language.h"

namespace tckit {

// In order of preference. The first is the default.
std::span<const Language* const> all_languages();

// By the name that --lang takes. Throws Error, listing them, if there is none.
const Language& language_named(std::string_view name);

// By the file's extension. Null if that is no language's.
const Language* language_of(std::string_view path);

// The same, or the default in place of null.
const Language& language_for(std::string_view path);

// Throws Error if the file is in no language, cannot be read or passes a limit.
Source read_source(const std::string& path);

// The files that are `stem` and some language's extension, in order of preference.
std::vector<std::string> sources_named(const std::string& stem);

// The first of those, or the name that a new one would get in the default language.
std::string source_named(const std::string& stem);

}  // namespace tckit
