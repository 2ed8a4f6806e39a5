// Where results go. Each function throws tckit::Error if it cannot write.
#pragma once

#include <string>
#include <string_view>

#include "knight/grid.h"

namespace knight {

// To standard output, flushed.
void print(std::string_view text);

// The step numbers, row by row: three characters wide, or as wide as keeps them apart.
void print_tour(const Tour& tour);

// Writes by rename. Replaces only an empty file, or a drawing saved here and not edited since.
void save_drawing(const std::string& path, std::string_view svg);

}  // namespace knight
