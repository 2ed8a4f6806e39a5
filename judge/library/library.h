// A library: collections of saved pages and solutions, in which a problem is looked up. Nothing is written
// there. A wrong match would be a wrong verdict, so where two problems fit, a lookup names them and stops.
#pragma once

#include <functional>

#include "library/holding.h"

namespace tckit {

// The page about that class whose signature fits, if that is asked; of several copies, the one with most
// tests. Else a damaged page about the class, so that reading it can say what is wrong. Else "". Throws Error
// if the pages that fit are about different problems.
std::string page_in_library(const std::string& class_name,
                            const std::function<bool(const Signature&)>& fits = nullptr);

// On a site whose pages name no class.
struct LibraryProblem {
    const Site* site = nullptr;
    std::string slug;
    std::string title;
    std::string page;        // "" if the library has only solutions
    std::string text;        // the statement; the page's own bytes may be JSON
    std::string class_name;  // the one that the site calls, or "" if the library does not show that
    std::string method;      // likewise; "" for a design problem too
};

// The problem that a source solves: by its `@lc` id, by a slug or title in its name or its folder's, or else
// by a signature that only one problem has. `own_statement` is the text of one that the source has already,
// or "". Only without that does it throw Error, if two problems fit or the library is damaged.
std::optional<LibraryProblem> problem_in_library(const std::string& file, std::string_view bytes,
                                                 const Outline& outline, std::string_view own_statement);

// The slug of the problem with this number, slug or title, or "". Throws Error if there are two.
std::string slug_in_library(const std::string& word);

// The sources for a slug or a class that the user has allowed to be run.
std::vector<std::string> runnable_solutions(const std::string& name, const Site& site);

// The collection that this file or folder is in, or null. `only_runnable` passes over the others.
const Collection* collection_around(const std::string& path, bool only_runnable = false);

}  // namespace tckit
