#include "statement/statement.h"

#include "base/scan.h"
#include "statement/definition.h"
#include "statement/examples.h"
#include "statement/leetcode.h"
#include "statement/limits.h"
#include "statement/prose.h"
#include "statement/sections.h"
#include "statement/surface.h"
#include "statement/type_names.h"
#include "statement/wording.h"

namespace tckit {

Problem read_statement(const std::string& name, std::string_view bytes) {
    Document document(name, bytes);
    if (scan::trim(document.text()).empty()) throw document.error("the file is empty");
    flatten_surface(document);

    const std::optional<Definition> definition = find_definition(document.text());
    if (!definition && leetcode_title(bytes))
        throw document.error(
            "this is a LeetCode statement, which gives no signature; save the starter code "
            "beside it, and name that file");
    if (!definition)
        throw document.error(
            "not a TopCoder statement: it has no definition with `Class:` and `Method signature:`");
    Problem problem;
    problem.signature = read_signature(document, definition->rows);
    Sections sections = split_sections(document, *definition, problem.signature);
    problem.description = prose_of(sections.description);
    const LimitRows rows = read_limit_rows(document, sections.limits);
    problem.limits = rows.limits;
    if (!rows.others.empty())
        problem.warnings.push_back(document.note_at(
            rows.others.front().data(), "this is under no heading that is known, so it is read as notes"));
    sections.notes.insert(sections.notes.begin(), rows.others.begin(), rows.others.end());
    problem.notes = bullets_of(document, sections.notes);
    problem.constraints = bullets_of(document, sections.constraints);
    read_examples(document, sections.examples, problem);

    read_limits_in_prose(document, sections.margins, problem);
    problem.tolerance = tolerance_in_prose(problem);
    problem.several_answers = allows_several_answers(problem);

    if (problem.examples.empty()) problem.warnings.push_back(document.note("the statement has no examples"));
    if (definition->next_statement != nullptr)
        problem.warnings.push_back(document.note_at(
            definition->next_statement, "a second definition starts here; only the first is read"));
    return problem;
}

std::string class_stated_in(std::string_view bytes) try {
    Document document("", bytes);
    if (scan::find_phrase(document.text(), "signature").empty()) return "";
    flatten_surface(document);
    const std::optional<Definition> definition = find_definition(document.text());
    return definition && is_identifier(definition->rows.class_name) ? std::string(definition->rows.class_name)
                                                                    : "";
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

}  // namespace tckit
