#include "statement/sections.h"

#include <algorithm>

#include "base/scan.h"
#include "markup/comments.h"
#include "statement/case_reader.h"
#include "statement/lines.h"

namespace tckit {
namespace {

// From the title, or else the start of the comment or the end of the code, to the heading "Definition".
std::string_view description_in(std::string_view above) {
    const char* start = above.data();
    const char* end = scan::end_of(above);
    bool titled = false;
    bool has_prose = false;
    while (!above.empty()) {
        const std::string_view line = scan::trim(scan::take_line(above));
        if (is_filler(line) || line == scan::bullet || line == "-") continue;
        const Heading heading = heading_of(line);
        end = heading == Heading::Definition ? line.data() : scan::end_of(above);
        // A web page has a title, links, and then the heading.
        if (heading == Heading::Statement && !(titled && has_prose)) {
            start = above.data();
            titled = true;
            has_prose = false;
        } else if (!titled && (is_code(line) || opens_comment(line))) {
            const std::size_t words = line.find_first_not_of("/*\"' ");
            start = is_code(line) || words == scan::npos ? above.data() : line.data() + words;
        } else {
            has_prose = has_prose || line.ends_with('.');
        }
    }
    std::string_view description = scan::span(start, std::max(start, end));  // they cross in `/* Definition`
    // FileEdit marks the first line as a comment even inside a block comment.
    scan::take_prefix(description, "// ");
    return description;
}

std::string_view* section_under(Heading heading, Sections& sections) {
    switch (heading) {
        case Heading::Limits: return &sections.limits;
        case Heading::Notes: return &sections.notes;
        case Heading::Constraints: return &sections.constraints;
        case Heading::Examples: return &sections.examples;
        default: return nullptr;
    }
}

std::string_view up_to_statement_end(std::string_view section) {
    for (std::string_view rest = section; !rest.empty();) {
        const std::string_view line = scan::take_line(rest);
        if (ends_statement(line)) return scan::span(section.data(), line.data());
    }
    return section;
}

bool starts_first_example(std::string_view text, const Signature& signature) {
    std::string_view rest = text;
    return take_case_number(rest) == 0 && read_case(text, signature, Dialect::Statement).is_complete();
}

// Examples under a misspelt heading must not pass for constraints. A note may use the word.
void require_no_result(const Document& document, std::string_view section) {
    while (!section.empty()) {
        const std::string_view line = scan::trim(scan::take_line(section));
        if (const std::size_t label = line.find("Returns:"); label != scan::npos && !line.starts_with("- "))
            throw document.error_at(line.data() + label, "a result, but no heading `Examples` above it");
    }
}

}  // namespace

Sections split_sections(const Document& document, const Definition& definition, const Signature& signature) {
    const std::string_view none = definition.below.substr(0, 0);
    Sections sections{description_in(definition.above), definition.below, none, none, none};

    // Rows of limits may follow the definition with no heading. A note may have a line "Example:" of its
    // own, so headings count until the examples have surely begun.
    std::string_view* open = &sections.limits;
    std::string_view* before_examples = nullptr;
    for (std::string_view rest = definition.below; !rest.empty();) {
        const std::string_view from_line = rest.substr(scan::indent_of(rest));
        const std::string_view line = scan::take_line(rest);
        std::string_view words = scan::trim(line);
        if (open == &sections.examples && (is_case_number(line) || take_result_label(words))) break;
        std::string_view* next = section_under(heading_of(line), sections);
        const bool unheaded = open != &sections.examples && starts_first_example(from_line, signature);
        if (unheaded) next = &sections.examples;
        if (next == nullptr || (next == open && next != &sections.examples)) continue;

        if (open == &sections.examples) open = before_examples;
        sections.examples = none;
        *open = scan::span(open->data(), line.data());
        *next = unheaded ? from_line : rest;
        before_examples = open;
        open = next;
    }
    if (open == &sections.examples) return sections;

    *open = up_to_statement_end(*open);
    require_no_result(document, *open);
    return sections;
}

}  // namespace tckit
