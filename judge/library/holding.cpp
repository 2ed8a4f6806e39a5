// All that the library has of one problem, from whichever of its collections.
#include <mutex>

#include "base/error.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "library/library.h"
#include "statement/leetcode/leetcode.h"
#include "statement/statement.h"

namespace tckit {
namespace {

std::vector<Collection> collections_in_use;
std::optional<std::vector<Card>> cards_in_use;

// A solution may bring classes of its own, and a design problem's page names the one that it wants.
std::optional<SourceClass> class_for_site(const ShelvedCode& code, std::string_view page) {
    const auto rank = [&](const SourceClass& one) {
        return (one.name == leetcode.usual_class ? 4 : 0) + (one.is_helper ? 0 : 2) +
               (contains(page, one.name) ? 1 : 0);
    };
    std::optional<SourceClass> best;
    for (const SourceClass& one : code.language->outline_of(code.path, code.text).classes)
        if (!one.methods.empty() && (!best || rank(one) >= rank(*best))) best = one;
    return best;
}

void add_heads(Holding& holding, const std::string& path) try {
    for (ShelvedCode& code : code_in(path))
        if (std::optional<SourceClass> declared = class_for_site(code, holding.text))
            holding.heads.push_back({std::move(code), std::move(*declared)});
} catch (const Error& error) {
    holding.trouble = error.what();
}

// Each solution has helpers of its own, but all have the site's methods. One solution's own class is tried
// next, since another may inherit a method or be damaged.
std::vector<Declared> likeliest_classes(const std::vector<Heads>& heads) {
    std::vector<Declared> classes = mapped(heads, [](const Heads& one) { return one.declared.declared(); });
    Declared shared = classes[0];
    std::erase_if(shared.methods, [&](const Method& method) {
        return method.name != shared.class_name && any_item(classes, [&](const Declared& other) {
                   return position_of(other.methods, method.name) == scan::npos;
               });
    });
    if (!heads[0].code.is_starter && !shared.methods.empty()) classes.insert(classes.begin(), shared);
    return classes;
}

// A helper may be an overload of the site's method.
Declared called_of(const Declared& declared, const Signature& signature) {
    std::vector<Method> kept;
    for (const Method& called : declared_as(signature).methods) {
        const auto own =
            std::find_if(declared.methods.begin(), declared.methods.end(), [&](const Method& one) {
                return one.name == called.name && one.params.size() == called.params.size();
            });
        kept.push_back(own == declared.methods.end() ? called : *own);
        kept.back().is_called = false;
    }
    return {declared.class_name, kept};
}

// A plain copy may have lost its powers, and a translation its stock phrases.
auto merit_of(const Problem& problem) {
    return std::tuple(!contains(problem.description, "。"), !problem.may_lack_powers,
                      problem.examples.size());
}

void consider_page(Holding& holding, const Card& page, const Declared& declared) try {
    std::string text = page_text(page.path);
    Problem problem = read_statement(page.path, text, declared);
    if (holding.problem && merit_of(problem) <= merit_of(*holding.problem)) return;
    holding.page = &page;
    holding.text = std::move(text);
    const bool is_sites_own = holding.heads[0].code.is_starter;
    holding.real = is_sites_own ? declared : called_of(declared, problem.signature);
    holding.problem = std::move(problem);
} catch (const Error& error) {
    if (holding.trouble.empty()) holding.trouble = error.what();
}

}  // namespace

void use_library(std::vector<Collection> collections) {
    collections_in_use = std::move(collections);
    cards_in_use.reset();
}

const std::vector<Collection>& library_collections() {
    return collections_in_use;
}

const std::vector<Card>& library_cards() {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    if (cards_in_use) return *cards_in_use;
    std::vector<Card> cards;
    std::vector<std::string> read;
    for (const Collection& collection : collections_in_use) {
        if (has_item(read, real_path(collection.folder))) continue;
        read.push_back(real_path(collection.folder));
        append_all(cards, cards_below(collection.folder));
    }
    return cards_in_use.emplace(std::move(cards));
}

std::string slug_about(const Card& card) {
    const std::string_view folder = std::string_view(card.path).substr(0, card.path.rfind('/') + 1);
    if (card.site != nullptr) return card.name;
    for (const Card& page : library_cards())
        if (page.site != nullptr && page.path.starts_with(folder) && lies_with(card.path, page))
            return page.name;
    return card.name;
}

std::vector<const Card*> pages_about(const std::string& slug) {
    const std::string key = key_of_name(slug);
    std::vector<const Card*> pages;
    for (const Card& card : library_cards())
        if (card.site != nullptr && !card.site->usual_class.empty() && has_key(card.name, key))
            pages.push_back(&card);
    return pages;
}

// The catalog has only the first of a folder's many solutions.
std::vector<std::string> sources_about(const std::string& slug) {
    const std::string key = key_of_name(slug);
    std::vector<std::string> sources;
    const std::vector<const Card*> pages = pages_about(slug);
    for (const Card* page : pages) {
        const std::string folder = page->path.substr(0, page->path.rfind('/') + 1);
        if (telling_name(page->path) == stem_of(page->path)) {
            append_all(sources, sources_named(folder + stem_of(page->path)));
            continue;
        }
        for (const std::string& name : visible_names(folder))
            if (language_of(name) != nullptr && lies_with(folder + name, *page))
                sources.push_back(folder + name);
    }
    for (const Card& card : library_cards()) {
        const bool has_its_number = !card.number.empty() && any_item(pages, [&](const Card* page) {
            return page->number == card.number;
        });
        if ((has_its_number || (has_key(card.name, key) && has_key(slug_about(card), key))) &&
            language_of(card.path) != nullptr && !has_item(sources, card.path))
            sources.push_back(card.path);
    }
    return sources;
}

Holding holding_of(const std::string& slug) {
    Holding holding = {slug};
    const std::vector<const Card*> pages = pages_about(slug);
    try {
        if (!pages.empty()) holding.text = page_text((holding.page = pages[0])->path);
    } catch (const Error& error) {
        holding.trouble = error.what();
    }
    for (const Card* page : pages)
        if (language_of(page->path) == nullptr) add_heads(holding, page->path);
    for (const std::string& source : sources_about(slug)) add_heads(holding, source);
    if (holding.heads.empty()) return holding;

    const std::vector<Declared> classes = likeliest_classes(holding.heads);
    holding.real = classes[0];
    holding.trouble.clear();
    for (std::size_t at = 0; at < classes.size() && !holding.problem; ++at)
        for (const Card* page : pages) consider_page(holding, *page, classes[at]);
    if (holding.problem) holding.trouble.clear();
    return holding;
}

}  // namespace tckit
