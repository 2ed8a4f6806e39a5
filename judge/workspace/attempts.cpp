// A folder may hold several attempts at one problem, or the solutions of many. Nearly all have a class of the
// same name and many have the same parameters, so that a source fits a page shows nothing. Names tell them
// apart: those of the files and of the methods, beside the page's words.
#include <array>

#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "library/layouts.h"
#include "library/same_problem.h"
#include "workspace/identify.h"

namespace tckit {
namespace {

using NameWords = std::vector<std::string>;

// In lower case: "two", "sum", "v" and "2" for twoSum_v2.
NameWords words_in_name(std::string_view name) {
    NameWords words;
    char last = ' ';
    for (const char c : name) {
        const bool goes_on = scan::is_digit(c)
                                 ? scan::is_digit(last)
                                 : scan::is_letter(last) && scan::is_upper(c) <= scan::is_upper(last);
        if (scan::is_letter(c) || scan::is_digit(c))
            (goes_on ? words.back() : words.emplace_back()) += scan::to_lower(c);
        last = c;
    }
    return words;
}

// What a page is called, and the words that it has.
struct PageClues {
    const SavedPage& page;
    Card card;
    std::string folder;  // the key of its name, less any number
    bool is_numbered;    // that folder
    std::string letters;

    // A slug may itself start with a number, as 24-game does.
    bool is_called(const std::string& name) const {
        return any_item(std::array{key_of_name(name), key_of_name(without_number(name))},
                        [&](const std::string& key) {
                            return !key.empty() && (has_key(card.name, key) || has_key(card.title, key));
                        });
    }
    bool has_own_folder() const { return is_numbered || (!card.title.empty() && is_called(folder)); }
};

struct Claim {
    // In order of weight. ByKind: it looks like a solution for the site. The last two are the share of the
    // method's words, in hundredths.
    enum Ground : std::uint8_t { ByName, AsFoldersSolution, ByClass, ByKind, ByParameters, ByTitle, ByStory };

    std::string source;
    std::array<std::size_t, ByStory + 1> strength = {};
    std::string method = {};         // the likeliest
    std::string own_problem = {};    // its file's name, if that looks like some other problem's
    bool is_numbered_apart = false;  // that name has a number too

    bool is_sure() const { return strength[ByName] + strength[AsFoldersSolution] + strength[ByClass] > 0; }
    bool is_echoed() const { return strength[ByTitle] > 0 || strength[ByStory] == 100; }
};

Claim claim_by_name(const std::string& source, const PageClues& clues) {
    const std::string stem = stem_of(source);
    const std::string key = key_of_name(without_number(stem));
    NameWords words = words_in_name(stem);
    const std::string first = words.empty() ? "" : words[0];
    const bool has_number = first.size() > 1 && scan::is_digit(first[0]);
    const bool has_its_number = has_number && first.substr(std::min(first.find_first_not_of('0'),
                                                                    first.size() - 1)) == clues.card.number;
    Claim claim = {source};
    claim.strength[Claim::ByName] = clues.is_called(stem) || (words.size() == 1 && has_its_number);
    claim.strength[Claim::AsFoldersSolution] = key == "solution" || (!key.empty() && key == clues.folder);

    while (words.size() > 1 && (is_attempt_word(words.back()) || scan::is_digit(words.back()[0])))
        words.pop_back();
    const std::string base = joined(words, "-");
    const bool is_at_home = clues.has_own_folder() && !contains(key, clues.folder) && !has_number;
    const bool is_another =
        has_number ? !has_its_number : words.size() > (scan::is_digit(scan::at(first)) ? 2 : 1);
    if (is_another && !is_at_home && !clues.is_called(base)) claim.own_problem = base;
    claim.is_numbered_apart = has_number && !claim.own_problem.empty();
    return claim;
}

std::size_t share_of(NameWords words, std::string_view letters) {
    std::erase_if(words, [](const std::string& word) { return word.size() < 3; });
    const std::size_t count = std::max<std::size_t>(words.size(), 1);
    return 100 * std::erase_if(words, [&](const std::string& word) { return contains(letters, word); }) /
           count;
}

// That of its likeliest method.
Claim claim_of(Files& files, const std::string& source, const PageClues& clues) {
    const Claim named = claim_by_name(source, clues);
    const std::string& text = clues.page.text;
    const auto is_given = [&](const Parameter& param) { return contains(text, param.name + " ="); };
    Claim best = named;
    for (const SourceClass& one : files.source(source).outline.classes) {
        const bool is_usual = any_item(all_sites(), [&](const Site* site) {
            return !site->usual_class.empty() && one.name.starts_with(site->usual_class);
        });
        for (const Method& method : one.declared().methods) {
            Claim claim = named;
            const NameWords words = words_in_name(method.name);
            claim.method = method.name;
            claim.strength[Claim::ByClass] =
                !is_usual && (contains(text, '"' + one.name + '"') || contains(text, ';' + one.name + '&'));
            claim.strength[Claim::ByParameters] =
                !method.params.empty() && every_item(method.params, is_given);
            claim.strength[Claim::ByTitle] =
                method.is_called ? 0 : share_of(words, key_of_name(clues.card.title));
            claim.strength[Claim::ByStory] = method.is_called ? 0 : share_of(words, clues.letters);
            claim.strength[Claim::ByKind] =
                is_usual || (claim.strength[Claim::ByParameters] > 0 && !one.is_helper);
            if (best.method.empty() || claim.strength > best.strength) best = std::move(claim);
        }
    }
    return best;
}

// The sources that are surely the page's; and the attempts with the same method as the one that has the best
// claim, unless another problem's is as good.
std::vector<std::string> served_among(Files& files, const std::vector<Claim>& claims,
                                      const PageClues& clues) {
    const Claim& first = claims[0];
    const bool is_anothers =
        first.is_numbered_apart && !first.is_echoed() && !clues.card.title.empty() && !clues.has_own_folder();
    if (claims.size() == 1 && !is_anothers) return {first.source};
    const Claim& best = *std::max_element(claims.begin(), claims.end(), [](const Claim& a, const Claim& b) {
        return std::pair(a.strength, !a.method.empty()) < std::pair(b.strength, !b.method.empty());
    });
    const auto has_its_method = [&](const Claim& one) {
        return any_item(files.source(one.source).outline.classes, [&](const SourceClass& declared) {
            return any_item(declared.methods,
                            [&](const Method& method) { return method.name.starts_with(best.method); });
        });
    };
    const auto is_apart = [&](const Claim& one) {
        return !one.own_problem.empty() && !best.own_problem.empty() && one.own_problem != best.own_problem;
    };
    const auto is_rival = [&](const Claim& one) {
        return !one.method.empty() && one.strength[Claim::ByKind] >= best.strength[Claim::ByKind] &&
               (!has_its_method(one) || is_apart(one)) &&
               (one.strength == best.strength || !best.is_echoed());
    };
    // Where sources are named after problems, the title would be among the names.
    const bool may_be_misnamed =
        clues.card.title.empty() || (best.is_echoed() && !any_item(claims, is_apart));
    const bool is_settled = !best.method.empty() && (best.is_sure() || !any_item(claims, is_rival));
    std::vector<std::string> served;
    for (const Claim& one : claims) {
        const bool may_be_it = one.own_problem.empty() || (one.strength == best.strength && may_be_misnamed);
        if (one.is_sure() || (is_settled && may_be_it && !one.method.empty() && has_its_method(one)))
            served.push_back(one.source);
    }
    return served;
}

// Those of a folder's sources that have cases beside them.
std::vector<std::string> sources_with_cases(Files& files, const std::string& near) {
    const std::vector<std::string> names = visible_names(near);
    if (!any_item(names, [](const std::string& name) { return name.ends_with(cases_ending); })) return {};
    std::vector<std::string> sources = sources_in(near);
    std::erase_if(sources, [&](const std::string& source) {
        try {
            const std::string folder = name_by_file(files, source) + std::string(cases_ending);
            return !std::binary_search(names.begin(), names.end(), folder) || files.bytes(source).empty();
        } catch (const Error&) {
            return true;  // it cannot be read
        }
    });
    return sources;
}

}  // namespace

const std::vector<std::string>& sources_served_by(Files& files, const SavedPage& page) {
    return files.listed(page.path, [&] {
        const std::string near = folder_of(page.path);
        const std::string folder = last_name_of(real_path(near));
        const PageClues clues = {page, card_of(path_in(near, "README"), page.text),
                                 key_of_name(without_number(folder)), without_number(folder) != folder,
                                 key_of_name(page.text)};
        std::vector<Claim> claims;
        for (const std::string& source : sources_in(near)) {
            try {
                const std::string id = number_in_header(files.bytes(source));
                if (id.empty() || clues.card.number.empty() || id == clues.card.number)
                    claims.push_back(claim_of(files, source, clues));
            } catch (const Error&) {
                continue;  // it is no source, which is said if it is asked for
            }
        }
        return claims.empty() ? std::vector<std::string>() : served_among(files, claims, clues);
    });
}

// A bare number may be a sequel's, as in house-robber-2.
std::string without_attempt_words(std::string stem) {
    while (true) {
        const std::size_t cut = stem.find_last_of("-_. ");
        const NameWords words = words_in_name(stem.substr(cut + 1));
        if (cut == scan::npos || words.empty() || !is_attempt_word(words[0])) return stem;
        stem.resize(cut);
    }
}

// New cases go to the first folder that there is, so that it stays the only one.
void share_cases(Files& files, ProblemFolder& folder) try {
    ProblemPaths& paths = folder.paths;
    const Signature& signature = folder.problem.signature;
    const std::string near = folder_of(paths.solution);
    if (folder.statement.empty() || signature.site->usual_class.empty() ||
        !paths.folder.ends_with(cases_ending))
        return;
    std::vector<std::string> shared = {paths.folder};
    for (const std::string& source : files.listed(near, [&] { return sources_with_cases(files, near); })) {
        if (source == paths.solution ||
            !contains(files.bytes(source), signature.is_design() ? signature.class_name : signature.method))
            continue;
        const ProblemFolder other = identify(files, {source}).folder;
        if (!other.error.empty() || has_item(shared, other.paths.folder) ||
            (other.statement != folder.statement && !has_same_story(other.problem, folder.problem)))
            continue;
        shared.push_back(other.paths.folder);
    }
    if (!prefer(shared, is_folder)) return;
    paths.folder = shared[0];
    for (std::size_t i = 1; i < shared.size(); ++i)
        for (const std::string& name : visible_names(shared[i]))
            if (has_ending(name, ".txt") && !is_statement_name(name))
                paths.plugin_tests.push_back(path_in(shared[i], name));
} catch (const Error& error) {
    folder.problem.warnings.emplace_back(error.what());
}

}  // namespace tckit
