// A library: collections of saved pages and solutions, in which a problem is looked up. Nothing is written
// there. A wrong match would be a wrong verdict, so where two problems fit, a lookup names them and stops.
#pragma once

#include <functional>

#include "library/layouts.h"

namespace tckit {

struct Collection {
    std::string folder;
    bool may_run = false;  // the user has allowed its solutions to be run
};

// For the rest of this run. There is no library until then.
void use_library(std::vector<Collection> collections);

const std::vector<Collection>& library_collections();

// Of every collection. They are read when they are first needed; threads may ask at once.
const std::vector<Card>& library_cards();

// The slug of the problem that a page or a source is about.
std::string slug_about(const Card& card);

// Its pages; and the sources that solve it, first those that lie with a page.
std::vector<const Card*> pages_about(const std::string& slug);
std::vector<std::string> sources_about(const std::string& slug);

// The class that a starter or a solution has for the site.
struct Heads {
    ShelvedCode code;
    SourceClass declared;
};

// On a site whose pages give no signature.
struct Holding {
    std::string slug;
    const Card* page = nullptr;     // of several, the one that says most
    std::string text = {};          // that page as a statement
    std::vector<Heads> heads = {};  // the site's own starters first

    // The class with only the methods that the site calls, as far as the page and the heads show them.
    Declared real = {};

    std::optional<Problem> problem = {};  // the page, read by those
    std::string trouble = {};  // why there is none, if there are a page and heads or a file is damaged
};

Holding holding_of(const std::string& slug);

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
// by a signature that only one problem has; none if its id or those names are another problem's.
// `own_statement` is the text of one that the source has already, or "". Only without that does it throw
// Error, if two problems fit or the library is damaged.
std::optional<LibraryProblem> problem_in_library(const std::string& file, std::string_view bytes,
                                                 const Outline& outline, std::string_view own_statement);

// The slug of the problem with this number, slug or title, or "". Throws Error if there are two.
std::string slug_in_library(const std::string& word);

// The sources for a slug or a class that the user has allowed to be run.
std::vector<std::string> runnable_solutions(const std::string& name, const Site& site);

// The collection that this file or folder is in, or null. `only_runnable` passes over the others.
const Collection* collection_around(const std::string& path, bool only_runnable = false);

}  // namespace tckit
