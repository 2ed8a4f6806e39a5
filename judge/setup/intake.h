// What `tckit new` takes from the files and folders that it is given.
#pragma once

#include <functional>

#include "setup/importer.h"

namespace tckit {

struct ImportTroubles {
    std::vector<std::string> warnings;
    std::vector<std::string> errors;  // one file's stops no other
};

// Says of each solution whether it passes its tests.
using Screening = std::function<std::vector<bool>(const std::vector<ProblemPaths>&)>;

// Statements come first, so that a source finds its own wherever that was. Of several tries at a class, the
// solution is one that passes, else one that uses its arguments; and of equals, the one named after the
// class.
ImportTroubles import_files(Importer& importer, const std::vector<std::string>& words,
                            const Screening& screen);

// A statement that is no file's, or whose file is no solution.
ProblemFolder lone_statement(const std::string& name, Problem problem);

}  // namespace tckit
