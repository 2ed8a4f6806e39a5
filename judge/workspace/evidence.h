// What the two ways of identifying a source have in common.
#pragma once

#include <vector>

#include "program/outline.h"
#include "workspace/workspace.h"

namespace tckit {

struct SourceFile {
    ProblemPaths paths;  // its `trouble` says if the class or the method cannot be told

    // Why a search should not take it for a solution: a library, a stub, a program with no class. Else "".
    std::string objection = {};

    bool looks_unwritten = false;  // its method uses none of its arguments
};

// Keeps the candidates that pass, unless none does. Returns whether any did.
template <typename Item, typename Test>
bool prefer(std::vector<Item>& candidates, Test passes) {
    std::vector<Item> kept;
    for (const Item& item : candidates)
        if (passes(item)) kept.push_back(item);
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

// Likewise one that needs a choice of class or method.
SourceFile undecided(ProblemPaths paths, const std::string& what, const std::vector<std::string>& names);

}  // namespace tckit
