#include "statement/statement.h"

#include "base/scan.h"
#include "statement/leetcode/leetcode.h"
#include "statement/steps/answers.h"
#include "statement/steps/wording.h"
#include "statement/topcoder/topcoder.h"

namespace tckit {
namespace {

Problem read_defined(const Document& document, const Definition& definition) try {
    Problem problem;
    problem.signature = read_signature(definition);
    Sections sections = split_sections(definition, problem.signature);
    problem.description = prose_of(sections.description);
    std::vector<std::string_view> notes;
    const LimitSizes rows = read_limit_rows(sections.under[Heading::Limits], notes);
    if (!notes.empty())
        problem.warnings.push_back(document.note_at(
            notes.front().data(), "this is under no heading that is known, so it is read as notes"));
    for (const std::string_view section : sections.under[Heading::Notes]) notes.push_back(section);
    problem.notes = bullets_of(notes);
    problem.constraints = bullets_of(sections.under[Heading::Constraints]);
    read_examples(document, sections.examples, problem);

    problem.limits = with_limits_in_prose(rows, document, sections.margins, problem);
    read_answers(problem);

    if (problem.examples.empty()) problem.warnings.push_back(document.note("the statement has no examples"));
    if (const char* end = scan::end_of(definition.below); end != scan::end_of(document.text()))
        problem.warnings.push_back(
            document.note_at(end, "a second definition starts here; only the first is read"));
    return problem;
} catch (const TextFault& fault) {
    throw document.error_at(fault);
}

}  // namespace

Problem read_statement(const std::string& name, std::string_view bytes) {
    Document document(name, bytes);
    if (scan::trim(document.text()).empty()) throw document.error("the file is empty");
    flatten_surface(document);
    if (const std::optional<Definition> definition = find_definition(document.text()))
        return read_defined(document, *definition);
    if (leetcode_title(bytes))
        throw document.error(
            "this is a LeetCode statement, which gives no signature; save the starter code "
            "beside it, and name that file");
    throw document.error(
        "not a TopCoder statement: it has no definition with `Class:` and `Method signature:`");
}

std::string class_stated_in(std::string_view bytes) try {
    Document document("", bytes);
    if (scan::find_phrase(document.text(), "signature").empty()) return "";
    flatten_surface(document);
    const std::optional<Definition> definition = find_definition(document.text());
    return definition && is_identifier(definition->class_name) ? std::string(definition->class_name) : "";
} catch (const Error&) {
    return "";  // binary, or too large
}

Stated stated_in(std::string_view bytes) {
    if (std::string name = class_stated_in(bytes); !name.empty()) return {&topcoder, std::move(name)};
    const std::optional<std::string> title = leetcode_title(bytes);
    return title ? Stated{&leetcode, *title} : Stated();
}

Problem read_statement(const std::string& name, std::string_view bytes, const Declared& declared) {
    return stated_in(bytes).site == &leetcode ? read_leetcode_statement(name, bytes, declared)
                                              : read_statement(name, bytes);
}

Signature signature_of(const std::string& name, const Declared& declared, const Site& site) {
    return signature_in_source(name, declared, site);
}

}  // namespace tckit
