// What identify_source works with. A problem is named by its class (source_file.cpp) or, where its statement
// gives no signature, by its file (by_file.cpp).
#pragma once

#include <functional>

#include "workspace/source_file.h"
#include "workspace/surroundings.h"

namespace tckit {

// Keeps the candidates that pass, unless none does. Returns whether any did.
template <typename Item, typename Test>
bool prefer(std::vector<Item>& candidates, Test passes) {
    std::vector<Item> kept;
    for (const Item& item : candidates)
        if (std::invoke(passes, item)) kept.push_back(item);
    if (kept.empty()) return false;
    candidates = std::move(kept);
    return true;
}

// Those that a judge might call: neither a constructor nor `main`.
std::vector<SourceMethod> callable_methods(const SourceClass& declared);

// The source of a problem whose method is among these.
SourceFile judged_by(ProblemPaths paths, const std::vector<SourceMethod>& methods);

// A source that cannot be judged. Unless it `is_solution`, a search passes it over.
SourceFile refused(ProblemPaths paths, const std::string& reason, bool is_solution);

// Nothing unless the file has such a statement, a tool's markers or a site's usual class. If a class of it
// `has_own_tests`, the usual class alone will not do.
std::optional<SourceFile> identify_by_file(const Surroundings& around, const std::string& choice,
                                           bool has_own_tests);

}  // namespace tckit
