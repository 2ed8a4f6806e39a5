// `new NUMBER` and `new SLUG`.
#include <cmath>

#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "problem/literal_writer.h"
#include "setup/importer.h"
#include "setup/stub.h"
#include "statement/steps/wording.h"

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

// Whether it has a number beyond an int, written out or as 5 * 10^9.
bool has_long_number(std::string_view text) {
    const auto take_number = [&] {
        return std::strtod(std::string(scan::take_digits(text)).c_str(), nullptr);
    };
    for (double factor = 1; scan::take_front(text, text.find_first_of("0123456789")), !text.empty();) {
        double number = take_number();
        if (scan::take_prefix(text, "^")) number = std::pow(number, take_number());
        if (factor * number > 0x1p31) return true;
        factor = scan::trim_start(text).starts_with('*') ? number : 1;
    }
    return false;
}

// Python's int is read as a long, but the site's is an int wherever that will do.
Signature with_likely_integers(const Problem& problem) {
    Signature signature = problem.signature;
    const bool has_long_result =
        contains(problem.description, "64-bit") || any_item(problem.examples, [](const Case& one) {
            return one.expected && has_long_number(literal(*one.expected));
        });
    const auto narrow = [&](std::vector<Parameter>& params, Type& returns) {
        bool is_long = has_long_result;
        for (Parameter& param : params) {
            if (param.type.scalar != Scalar::Long) continue;
            const std::size_t at = position_of(signature.params, param.name);
            const auto bounds_it = [&](const std::string& constraint) {
                return !scan::find_phrase(constraint, param.name).empty() &&
                       has_long_number(with_plain_scripts(constraint));
            };
            const auto shows_it = [&](const Case& one) {
                return at < one.args.size() && has_long_number(literal(one.args[at]));
            };
            if (any_item(problem.constraints, bounds_it) || any_item(problem.examples, shows_it))
                is_long = true;
            else
                param.type.scalar = Scalar::Int;
        }
        if (returns.scalar == Scalar::Long && !is_long) returns.scalar = Scalar::Int;
    };
    narrow(signature.params, signature.returns);
    for (std::vector<Method>* methods : {&signature.methods, &signature.heads})
        for (Method& method : *methods) narrow(method.params, method.returns);
    return signature;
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
        if (!holding.heads[0].code.language->lexis->is_braced)
            importer.starters[slug] =
                std::string(language.lexis->line_comment) +
                " These types are a guess from Python's. Compare them with the site's.\n" +
                solution_stub(language, with_likely_integers(*holding.problem), "", "").text;
        importer.warnings.push_back(slug + ": the library has no heads in " + std::string(language.title) +
                                    ", so compare the types of this starter with the site's");
    }
    return true;
}

}  // namespace tckit
