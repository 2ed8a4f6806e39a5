#include "statement/topcoder/topcoder.h"

#include "base/scan.h"
#include "statement/steps/answers.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

std::optional<std::string> topcoder_class(Document& document) {
    if (scan::find_phrase(document.text(), "signature").empty()) return std::nullopt;
    flatten_surface(document);
    const std::optional<Definition> definition = find_definition(document.text());
    if (!definition || !is_identifier(definition->class_name)) return std::nullopt;
    return std::string(definition->class_name);
}

Problem read_topcoder_statement(Document& document, const Declared&) {
    if (scan::trim(document.text()).empty()) throw document.error("the file is empty");
    flatten_surface(document);
    const std::optional<Definition> definition = find_definition(document.text());
    if (!definition)
        throw document.error(
            "not a TopCoder statement: it has no definition with `Class:` and `Method signature:`");
    Problem problem;
    problem.signature = read_signature(*definition);
    Sections sections = split_sections(*definition, problem.signature);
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
    if (const char* end = scan::end_of(definition->below); end != scan::end_of(document.text()))
        problem.warnings.push_back(
            document.note_at(end, "a second definition starts here; only the first is read"));
    return problem;
}

}  // namespace

constexpr SiteReader topcoder_reader = {&topcoder,           topcoder_class,     read_topcoder_statement,
                                        read_topcoder_cases, topcoder_case_text, topcoder_statement_texts};

}  // namespace tckit
