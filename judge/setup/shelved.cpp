// `new NUMBER` and `new SLUG`.
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "setup/importer.h"
#include "setup/stub.h"

namespace tckit {
namespace {

Error not_shelved(const std::string& word) {
    if (library_collections().empty())
        return Error(word +
                     ": no such file. To start a problem by its number or slug, name a collection with "
                     "TCKIT_SOLUTIONS or --solutions");
    return Error(
        "the library has no problem " + word +
        (every_item(word, scan::is_digit) ? "" : suggestion(word, mapped(library_cards(), &Card::name))));
}

void require_whole(const Holding& holding) {
    if (!holding.trouble.empty()) throw Error(holding.trouble);
    if (holding.page == nullptr)
        throw Error("the library has solutions of " + holding.slug + ", but no statement");
    if (!holding.problem)
        throw Error(holding.page->path +
                    ": the library has no starter and no solution in C++, Python or Java for this problem");
}

}  // namespace

bool take_shelved(Importer& importer, const std::string& word) {
    if (word.empty() || word.find_first_of("./:") != scan::npos || path_exists(word) ||
        !page_in_library(word).empty())
        return false;
    const Workspace& workspace = importer.workspace();
    const bool is_known = has_item(workspace.classes(), word);
    const std::string slug = is_known && library_cards().empty() ? "" : slug_in_library(word);
    if (is_known && slug != word) return false;
    if (slug.empty() && scan::is_upper(word[0]) && is_identifier(word)) return false;
    if (slug.empty()) throw not_shelved(word);
    if (const Collection* around = collection_around("");
        around != nullptr && !is_folder(workspace.cases_folder()))
        throw Error("this folder is in the collection " + around->folder +
                    ", where nothing is written; start a workspace elsewhere");

    const Holding holding = holding_of(slug);
    require_whole(holding);
    importer.take({.paths = {slug, "", ""},
                   .statement = holding.page->path,
                   .problem = *holding.problem,
                   .declared = holding.real},
                  false);
    const Language& language = importer.stub_language();
    if (const std::optional<std::string> starter = starter_from(holding, language)) {
        importer.starters[slug] = *starter;
    } else {
        importer.warnings.push_back(slug + ": the library has no heads in " + std::string(language.title) +
                                    ", so compare the types of this starter with the site's");
    }
    return true;
}

}  // namespace tckit
