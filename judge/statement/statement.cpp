#include "statement/statement.h"

#include <algorithm>

#include "base/strings.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"
#include "statement/leetcode/leetcode.h"
#include "statement/topcoder/topcoder.h"

namespace tckit {
namespace {

// The first also says what is wrong with a text that is no site's.
constexpr const SiteReader* site_readers[] = {&topcoder_reader, &leetcode_reader};

const SiteReader& reader_for(const Site* site) {
    for (const SiteReader* reader : site_readers)
        if (reader->site == site) return *reader;
    return *site_readers[0];
}

template <typename Read>
auto read_document(const std::string& name, std::string_view bytes, Read read) {
    Document document(name, bytes);
    try {
        return read(document);
    } catch (const TextFault& fault) {
        throw document.error_at(fault);
    }
}

Problem read_as(const Site* site, const std::string& name, std::string_view bytes, const Declared& declared) {
    return read_document(
        name, bytes, [&](Document& document) { return reader_for(site).read_statement(document, declared); });
}

// Whether a verdict or a hunt could tell them apart. Examples are compared as text, because NaN equals
// nothing.
bool are_alike(const Problem& a, const Problem& b) {
    const auto same_values = [&](const Case& x, const Case& y) {
        return case_text(x, a.signature) == case_text(y, a.signature);
    };
    return a.signature == b.signature && a.limits == b.limits && a.tolerance == b.tolerance &&
           a.several_answers == b.several_answers && a.any_order == b.any_order && a.promises == b.promises &&
           a.constraints == b.constraints && a.unread_tests.size() == b.unread_tests.size() &&
           std::equal(a.examples.begin(), a.examples.end(), b.examples.begin(), b.examples.end(),
                      same_values);
}

// How many warnings the text earns, or npos unless it reads back as the problem.
std::size_t warnings_on_reading(const std::string& text, const Problem& problem) try {
    const Problem read = read_as(problem.signature.site, "", text, declared_as(problem.signature));
    return are_alike(read, problem) ? read.warnings.size() : scan::npos;
} catch (const Error&) {
    return scan::npos;
}

}  // namespace

Stated stated_in(std::string_view bytes) try {
    Document document("", bytes);
    for (const SiteReader* reader : site_readers) {
        if (std::optional<std::string> title = reader->title_in(document))
            return {reader->site, std::move(*title)};
        document.restore();
    }
    return {};
} catch (const Error&) {
    return {};  // binary, or too large
}

Problem read_statement(const std::string& name, std::string_view bytes, const Declared& declared) {
    return read_as(stated_in(bytes).site, name, bytes, declared);
}

Problem read_statement(const std::string& name, std::string_view bytes) try {
    return read_as(site_readers[0]->site, name, bytes, {});
} catch (const Error&) {
    const Site* site = stated_in(bytes).site;
    if (site == nullptr || site->usual_class.empty()) throw;
    throw Document(name, "").error(
        "this is a " + std::string(site->title) +
        " statement, which gives no signature; save the starter code beside it, and name that file");
}

Signature signature_of(const std::string& name, const Declared& declared, const Site& site) {
    return signature_in_source(name, declared, site);
}

std::string tidy_statement(const Problem& problem) {
    std::string best;
    std::size_t fewest = scan::npos;
    for (std::string& text : reader_for(problem.signature.site).statement_texts(problem)) {
        const std::size_t warnings = fewest == 0 ? 0 : warnings_on_reading(text, problem);
        if (warnings < fewest) best = std::move(text), fewest = warnings;
    }
    if (fewest != scan::npos) return best;
    throw Error(
        "this statement would change if it were tidied; save it as it is, as statement.txt among the "
        "problem's cases");
}

std::vector<Case> read_cases(const std::string& name, std::string_view bytes, const Signature& signature,
                             std::vector<std::string>* warnings) {
    std::vector<std::string> doubts;
    std::vector<Case> cases = read_document(name, bytes, [&](Document& document) {
        return reader_for(signature.site).read_cases(document, stem_of(name), signature, doubts);
    });
    if (warnings != nullptr) warnings->insert(warnings->end(), doubts.begin(), doubts.end());
    return cases;
}

std::string case_text(const Case& one, const Signature& signature) {
    return reader_for(signature.site).case_text(one, signature);
}

std::string input_text(const Arguments& args, const Site& site) {
    std::string text;
    for (const Value& arg : args) text += literal(arg, site) + "\n";
    return text;
}

}  // namespace tckit
