// All that the library has of one problem, from whichever of its collections.
#pragma once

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

}  // namespace tckit
