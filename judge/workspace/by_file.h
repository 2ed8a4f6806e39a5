// A problem that is named by its source file. Its statement gives no signature, so the source does.
#pragma once

#include "workspace/evidence.h"
#include "workspace/surroundings.h"

namespace tckit {

// Nothing unless the file has such a statement, a tool's markers or a site's usual class. If a class of it
// `has_own_tests`, the usual class alone will not do.
std::optional<SourceFile> identify_by_file(const Surroundings& around, const std::string& choice,
                                           bool has_own_tests);

// The same for a source and a page that the user has named together.
SourceFile identify_with_page(const std::string& file, const std::string& choice, const std::string& page);

}  // namespace tckit
