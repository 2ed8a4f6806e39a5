#include "library/library.h"

#include "base/error.h"
#include "base/file.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "library/same_problem.h"
#include "statement/statement.h"

namespace tckit {
namespace {

using Slugs = std::vector<std::string>;

// People sort their solutions into folders of these names, which are also some problems' slugs.
constexpr std::string_view topic_keys[] = {"binarysearch"};
constexpr std::string_view number_prefixes[] = {"", "p", "q", "lc", "leetcode", "problem"};
constexpr std::string_view sequel_words[] = {"-i-", "-ii-", "-iii-", "-iv-",
                                             "-v-", "-vi-", "-vii-", "-with-"};

// Each problem once, though its copies may differ in where their slugs have dashes. A source that has no page
// may be called anything, so it is no rival to one that has.
Slugs slugs_where(const std::function<bool(const Card&)>& passes) {
    Slugs slugs;
    for (const Card& card : library_cards()) {
        if ((card.site != nullptr && card.site->usual_class.empty()) || !passes(card)) continue;
        std::string slug = slug_about(card);
        const auto is_it = [&](const std::string& known) { return key_of_name(known) == key_of_name(slug); };
        if (!slug.empty() && !any_item(slugs, is_it)) slugs.push_back(std::move(slug));
    }
    const auto has_no_page = [](const std::string& slug) { return pages_about(slug).empty(); };
    if (slugs.size() > 1 && !every_item(slugs, has_no_page)) std::erase_if(slugs, has_no_page);
    return slugs;
}

Slugs slugs_numbered(const std::string& number) {
    return number.empty() ? Slugs() : slugs_where([&](const Card& card) { return card.number == number; });
}

// A title counts for less than a slug, since two problems may share one.
Slugs slugs_named(const std::string& name) {
    const std::vector<std::string> keys = keys_in_name(name);
    for (const std::string& key : keys) {
        if (const auto pages = pages_about(key); !pages.empty()) return {pages[0]->name};
        if (Slugs slugs = slugs_where([&](const Card& card) { return has_key(card.title, key); });
            !slugs.empty())
            return slugs;
    }
    return slugs_where([&](const Card& card) {
        return card.site == nullptr &&
               any_item(keys, [&](const std::string& key) { return has_key(card.name, key); });
    });
}

// A Python head has no exact types, so numbers are all alike, and so is text.
bool is_alike(Type a, Type b) {
    const auto is_number = [](Type type) { return type.is_integer() || type.is_double(); };
    return a == untyped || b == untyped ||
           (a.depth == b.depth &&
            (a.scalar == b.scalar || (is_number(a) && is_number(b)) || (a.is_text() && b.is_text())));
}

bool has_head_like(const Declared& own, const Method& real) {
    const auto has_like_type = [](const Parameter& a, const Parameter& b) {
        return is_alike(a.type, b.type);
    };
    return any_item(own.methods, [&](const Method& method) {
        return method.name == real.name && is_alike(method.returns, real.returns) &&
               std::equal(method.params.begin(), method.params.end(), real.params.begin(), real.params.end(),
                          has_like_type);
    });
}

Error rivals_error(const std::string& what, const std::vector<Holding>& rivals, const std::string& remedy) {
    const auto names = mapped(rivals, [](const Holding& one) {
        return one.slug +
               (one.page == nullptr || one.page->number.empty() ? "" : " (" + one.page->number + ")");
    });
    return Error(what + " could be " + joined(names, " or ") + " in the library; " + remedy);
}

// The first digits of a name such as 0650-keys or lc650, without their zeros.
std::string_view number_in_name(std::string_view name) {
    const std::string prefix = key_of_name(scan::take_front(name, name.find_first_of("0123456789")));
    scan::take_front(name, name.find_first_not_of('0'));
    return has_item(number_prefixes, prefix) ? scan::take_digits(name) : "";
}

// "housepainter" for house-painter-ii and for house-painter-with-ladders.
std::string family_key(const std::string& slug) {
    std::size_t end = slug.size();
    for (const std::string_view word : sequel_words) end = std::min(end, (slug + "-").find(word));
    return key_of_name(slug.substr(0, end));
}

std::string numeral_of(const std::string& key) {
    for (const char* numeral : {"iii", "ii", "iv"})
        if (key.ends_with(numeral)) return numeral;
    return "";
}

enum class Naming : std::uint8_t { Nothing, ThisProblem, Another };

Naming naming_of(const std::string& name, const Card& page, bool may_be_numbered) {
    const std::vector<std::string> keys = keys_in_name(name);
    if (has_item(keys, key_of_name(page.name)) || has_item(keys, key_of_name(page.title)))
        return Naming::ThisProblem;
    const std::string_view number = number_in_name(name);
    if (!number.empty() && number == page.number) return Naming::ThisProblem;
    const auto is_sequel = [&](const std::string& key) {
        return key.starts_with(family_key(page.name)) ||
               (!numeral_of(key).empty() && !contains(page.name + "-", "-" + numeral_of(key) + "-"));
    };
    const bool has_slug = !keys.empty() && !keys.back().ends_with(number) && !is_attempt_word(keys.back());
    return any_item(keys, is_sequel) || (may_be_numbered && !number.empty() && has_slug) ? Naming::Another
                                                                                         : Naming::Nothing;
}

// Sequels share a signature, and the library may have only one of them.
bool names_another(const std::string& file, const std::string& id, const Card& page) {
    if (!id.empty() && !page.number.empty()) return id != page.number;
    Naming naming = naming_of(telling_name(file), page, true);
    if (naming == Naming::Nothing) {
        // A short number may count topics, as in 01-arrays.
        const std::string folder = last_name_of(real_path(folder_of(file)));
        naming = naming_of(folder, page, std::count_if(folder.begin(), folder.end(), scan::is_digit) > 2);
    }
    return naming == Naming::Another || (naming == Naming::Nothing && !id.empty());
}

// Each step uses weaker evidence than the one before.
class Matcher {
public:
    Matcher(const std::string& file, const Outline& outline, std::string_view own_statement)
        : file_(file), outline_(outline), own_statement_(own_statement) {}

    std::vector<Holding> run(const std::string& number) const {
        Slugs named = own_statement_.empty() ? Slugs() : stated_slugs();
        if (named.empty()) named = usable(slugs_named(telling_name(file_)));
        for (const std::string& slug : usable(slugs_numbered(number)))
            if (!has_item(named, slug)) named.push_back(slug);
        std::vector<Holding> found = fitting(named);
        // A misspelt method is a fault to report, and no reason to look further.
        const bool is_misspelt = found.empty() && !named.empty() && is_for_the_site();
        if (is_misspelt && telling_name(file_) == stem_of(file_)) return mapped(named, holding_of);
        if (found.empty()) found = by_folder();
        if (found.empty()) found = by_signature(false);
        if (found.empty()) found = by_signature(true);
        return found.empty() && is_misspelt ? mapped(named, holding_of) : found;
    }

    bool is_for_the_site() const {
        return outline_.marked != nullptr ||
               position_of(outline_.classes, leetcode.usual_class) != scan::npos;
    }

private:
    Slugs stated_slugs() const {
        const Card own = card_of("", own_statement_);
        const Slugs linked = slugs_named(own.name);
        return linked.empty() ? slugs_named(own.title) : linked;
    }

    // Solutions alone serve only a source that has a statement.
    Slugs usable(Slugs slugs) const {
        std::erase_if(slugs, [&](const std::string& slug) {
            return own_statement_.empty() && pages_about(slug).empty();
        });
        return slugs;
    }

    bool fits(const Holding& holding) const {
        return any_item(outline_.classes, [&](const SourceClass& one) {
            const Declared own = one.declared();
            if (holding.heads.empty())
                return is_for_the_site() || contains(holding.text, own.class_name + "(");
            return one.name == holding.real.class_name &&
                   any_item(holding.real.methods, [&](const Method& real) {
                       return real.name != one.name && has_head_like(own, real);
                   });
        });
    }

    std::vector<Holding> fitting(const Slugs& slugs) const {
        std::vector<Holding> holdings = mapped(usable(slugs), holding_of);
        std::erase_if(holdings, [&](const Holding& one) { return !fits(one); });
        const auto is_reprint = [](const Holding& one) {
            return one.page != nullptr && one.page->is_reprint;
        };
        if (!every_item(holdings, is_reprint)) std::erase_if(holdings, is_reprint);
        return holdings;
    }

    // A folder may hold a topic or a family, such as house-robber/213.py.
    std::vector<Holding> by_folder() const {
        const std::string folder = last_name_of(real_path(folder_of(file_)));
        const std::string stem = stem_of(file_);
        std::vector<Holding> found =
            fitting(has_item(topic_keys, key_of_name(folder)) ? Slugs() : slugs_named(folder));
        if (found.size() != 1 || without_number(folder) != folder) return found;
        const std::size_t start = std::min(stem.find_first_of("123456789"), stem.size());
        std::string_view digits = std::string_view(stem).substr(start);
        for (Holding& other : fitting(slugs_numbered(std::string(scan::take_digits(digits)))))
            if (other.slug != found[0].slug) found.push_back(std::move(other));
        return found;
    }

    std::vector<Holding> by_signature(bool among_helpers) const {
        std::vector<std::string> methods;
        for (const SourceClass& one : outline_.classes)
            for (const SourceMethod& method : one.methods)
                if (method.is_public && method.is_helper == among_helpers && method.name != one.name)
                    methods.push_back(" " + one.name + "." + method.name + " ");
        std::vector<Holding> found = fitting(slugs_where([&](const Card& card) {
            return any_item(methods,
                            [&](const std::string& method) { return contains(card.methods, method); });
        }));
        // Without a page, helpers that two sources happen to share cannot be told from the site's method.
        std::erase_if(found, [&](const Holding& one) {
            return (among_helpers && !one.problem) || (!own_statement_.empty() && !is_own_problem(one));
        });
        return found;
    }

    bool is_own_problem(const Holding& holding) const try {
        return holding.problem &&
               is_same_problem(*holding.problem, read_statement(file_, own_statement_, holding.real));
    } catch (const Error&) {
        return false;
    }

    const std::string& file_;
    const Outline& outline_;
    std::string_view own_statement_;
};

void require_some_cards() {
    if (!library_cards().empty() || library_collections().empty()) return;
    throw Error(joined(mapped(library_collections(), &Collection::folder), " and ") +
                ": no statement and no solution is there, so it is no library. Is the clone complete?");
}

}  // namespace

std::string page_in_library(const std::string& class_name,
                            const std::function<bool(const Signature&)>& fits) {
    std::string chosen;
    std::string damaged;
    Problem fullest;
    for (const Card& card : library_cards()) {
        if (card.name != class_name || card.site == nullptr || !card.site->usual_class.empty()) continue;
        const std::string& page = card.path;
        Problem problem;
        try {
            problem = read_statement(page, read_file(page));
        } catch (const Error&) {
            damaged = page;
            continue;
        }
        if (fits && !fits(problem.signature)) continue;
        if (!chosen.empty() && !is_same_problem(fullest, problem))
            throw Error("the library has two problems named " + class_name + ", in " + chosen + " and " +
                        page + "; give the right page to `tckit new`, or copy it beside the solution");
        if (!chosen.empty() && problem.examples.size() <= fullest.examples.size()) continue;
        chosen = page;
        fullest = std::move(problem);
    }
    return chosen.empty() ? damaged : chosen;
}

std::optional<LibraryProblem> problem_in_library(const std::string& file, std::string_view bytes,
                                                 const Outline& outline, std::string_view own_statement) {
    if (library_collections().empty() || outline.classes.empty()) return std::nullopt;
    const Matcher matcher(file, outline, own_statement);
    const bool is_needed = own_statement.empty();
    if (is_needed && matcher.is_for_the_site()) require_some_cards();
    const std::string id = number_in_header(bytes);
    std::vector<Holding> found = matcher.run(id);
    const auto is_another = [&](const Holding& one) {
        return one.page != nullptr && names_another(file, id, *one.page);
    };
    if (is_needed && every_item(found, is_another)) return std::nullopt;
    if (is_needed && found.size() > 1)
        throw rivals_error(file, found, "name the file after the right one, or save its statement beside it");
    if (found.size() != 1) return std::nullopt;

    Holding& holding = found[0];
    const bool has_page = holding.page != nullptr;
    if (is_needed && has_page && holding.text.empty() && !holding.trouble.empty())
        throw Error(holding.trouble);
    const bool is_plain = holding.problem && holding.real.methods.size() == 1;
    return LibraryProblem{&leetcode,
                          holding.slug,
                          has_page ? holding.page->title : "",
                          has_page ? holding.page->path : "",
                          std::move(holding.text),
                          holding.problem ? holding.real.class_name : "",
                          is_plain ? holding.problem->signature.method : ""};
}

std::string slug_in_library(const std::string& word) {
    require_some_cards();
    const bool is_number = every_item(word, scan::is_digit);
    const std::string number(is_number ? number_in_name(word) : "");
    const Slugs slugs = is_number ? slugs_numbered(number) : slugs_named(word);
    // A damaged page has no number but that in its name. Reading it says what is wrong.
    if (slugs.empty() && !number.empty())
        for (const Card& card : library_cards())
            if (card.site != nullptr && number_in_name(stem_of(card.path)) == number) page_text(card.path);
    if (slugs.size() > 1) throw rivals_error(word, mapped(slugs, holding_of), "name one by its slug");
    return slugs.empty() ? "" : slugs[0];
}

std::vector<std::string> runnable_solutions(const std::string& name, const Site& site) {
    if (name.empty() || !any_item(library_collections(), &Collection::may_run)) return {};
    std::vector<std::string> sources;
    if (!site.usual_class.empty()) sources = sources_about(name);
    for (const Card& card : library_cards())
        if (site.usual_class.empty() && contains(card.methods, " " + name + "."))
            sources.push_back(card.path);
    std::erase_if(sources, [](const std::string& source) {
        return collection_around(folder_of(source), true) == nullptr;
    });
    return sources;
}

const Collection* collection_around(const std::string& path, bool only_runnable) {
    const std::string real = path_in(real_path(path), "");
    for (const Collection& collection : library_collections()) {
        const std::string root = real_path(collection.folder);
        if ((collection.may_run || !only_runnable) && !root.empty() && real.starts_with(path_in(root, "")))
            return &collection;
    }
    return nullptr;
}

}  // namespace tckit
