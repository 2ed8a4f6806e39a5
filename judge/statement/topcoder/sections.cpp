#include "statement/topcoder/topcoder.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/scan.h"
#include "markup/comments.h"
#include "statement/topcoder/case_reader.h"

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
        end = loose_heading_of(line) == Heading::Definition ? line.data() : scan::end_of(above);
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
void require_no_result(std::string_view section) {
    while (!section.empty()) {
        const std::string_view line = scan::trim(scan::take_line(section));
        if (const std::size_t label = line.find("Returns:"); label != scan::npos && !line.starts_with("- "))
            throw TextFault(line.data() + label, "a result, but no heading `Examples` above it");
    }
}

struct Part {
    Heading heading;
    std::string_view text;
};

std::set<Heading> exact_headings_in(std::string_view text) {
    std::set<Heading> headings;
    while (!text.empty() && !(text = scan::trim_start(text)).starts_with("Returns:"))
        headings.insert(heading_of(scan::take_line(text)));
    return headings;
}

// A loose heading counts only if the statement has no exact one of its kind, and not as the indented
// end of the line above.
Heading section_heading_of(std::string_view line, std::string_view above, const std::set<Heading>& exact) {
    const Heading heading = loose_heading_of(line);
    if (heading < Heading::Limits) return Heading::None;
    if (heading_of(line) == heading) return heading;
    const bool goes_on = scan::trim(above).size() > 45 && scan::indent_of(line) > scan::indent_of(above);
    return goes_on || exact.contains(heading) ? Heading::None : heading;
}

// A note may have a line "Example:" of its own, so headings count until the examples have surely begun.
std::vector<Part> parts_of(Part first, const Signature& signature) {
    const std::set<Heading> exact = exact_headings_in(first.text);
    std::vector<Part> parts = {first};
    for (std::string_view rest = first.text, line; !rest.empty();) {
        const std::string_view from_line = rest.substr(scan::indent_of(rest));
        const std::string_view above = std::exchange(line, scan::take_line(rest));
        const bool in_examples = parts.back().heading == Heading::Examples;
        if (std::string_view words = scan::trim(line);
            in_examples && (is_case_number(words) || take_result_label(words)))
            break;
        const bool unheaded = !in_examples && starts_first_example(from_line, signature);
        const Heading next = unheaded ? Heading::Examples : section_heading_of(line, above, exact);
        if (next == Heading::None || (next == parts.back().heading && !in_examples)) continue;
        if (in_examples) parts.pop_back();
        parts.back().text = scan::span(parts.back().text.data(), line.data());
        parts.push_back({next, unheaded ? from_line : rest});
    }
    return parts;
}

std::string_view below_last_result(std::string_view examples) {
    for (std::string_view above = examples; !above.empty();) {
        const std::size_t start = above.rfind('\n') + 1;
        if (std::string_view line = scan::trim(above.substr(start)); take_result_label(line))
            return examples.substr(above.size());
        above = above.substr(0, start == 0 ? 0 : start - 1);
    }
    return examples.substr(examples.size());
}

// Limits may be typed below the examples, and so may a list that is not above them. "Note" is an
// explanation's.
void split_below_examples(Sections& sections, const Signature& signature) {
    const std::string_view tail = below_last_result(sections.examples);
    sections.margins.push_back(tail);
    for (std::string_view rest = up_to_statement_end(tail); !rest.empty();) {
        const std::string_view line = scan::take_line(rest);
        const Heading heading = loose_heading_of(line);
        if (heading < Heading::Limits || heading == Heading::Examples ||
            !scan::find_phrase(line, "note").empty() ||
            (heading != Heading::Limits && !sections.under[heading].empty()))
            continue;
        sections.examples = scan::span(sections.examples.data(), line.data());
        for (const Part& part : parts_of({heading, rest}, signature))
            sections.under[part.heading == Heading::Examples ? Heading::Notes : part.heading].push_back(
                part.text);
        return;
    }
}

}  // namespace

Sections split_sections(const Definition& definition, const Signature& signature) {
    Sections sections;
    sections.description = description_in(definition.above);
    sections.examples = definition.below.substr(0, 0);
    sections.margins = {scan::span(definition.above.data(), sections.description.data())};

    // Rows of limits may follow the definition with no heading.
    std::vector<Part> parts = parts_of({Heading::Limits, definition.below}, signature);
    if (parts.back().heading == Heading::Examples) {
        sections.examples = parts.back().text;
        parts.pop_back();
    } else {
        parts.back().text = up_to_statement_end(parts.back().text);
        require_no_result(parts.back().text);
    }
    for (const Part& part : parts) sections.under[part.heading].push_back(part.text);
    split_below_examples(sections, signature);
    if (sections.under[Heading::Constraints].empty())
        for (const Part& part : parts_of({Heading::Statement, sections.description}, signature))
            if (part.heading == Heading::Constraints) sections.under[part.heading].push_back(part.text);
    return sections;
}

}  // namespace tckit
