#include "statement/definition.h"

#include <algorithm>

#include "base/scan.h"
#include "statement/lines.h"

namespace tckit {
namespace {

constexpr std::size_t max_rows_bytes = 2000;

struct RowLabel {
    std::string_view words;
    std::string_view DefinitionRows::*value;
};

constexpr RowLabel row_labels[] = {{"class", &DefinitionRows::class_name},
                                   {"method", &DefinitionRows::method},
                                   {"parameters", &DefinitionRows::parameters},
                                   {"returns", &DefinitionRows::returns}};

struct FoundRows {
    DefinitionRows rows;
    const char* start = nullptr;
};

void skip_colon(std::string_view& text) {
    text = scan::trim_start(text);
    scan::take_mark(text, ':');
    text = scan::trim_start(text);
    scan::take_prefix(text, "- ");  // some extractors put one before every line
}

// Without a colon, only its capital tells a label from a method that is called `returns`.
const RowLabel* take_row_label(std::string_view& text, bool needs_colon) {
    for (const RowLabel& label : row_labels) {
        std::string_view rest = text;
        if (!scan::take_phrase(rest, label.words)) continue;
        if (scan::peek_mark(scan::trim_start(rest)) != ':' && (needs_colon || !scan::is_upper(text.front())))
            continue;
        skip_colon(text = rest);
        return &label;
    }
    return nullptr;
}

// A value runs up to the next label, so it ends in the bullet of that label's row.
std::string_view row_value(const char* start, const char* end) {
    std::string_view value = scan::trim(scan::span(start, end));
    for (const std::string_view mark : {scan::bullet, std::string_view("\n-"), std::string_view(" -")})
        if (value.ends_with(mark)) value = scan::trim(value.substr(0, value.size() - mark.size()));
    return value;
}

// The rows that end `text`, from its last label "Class" on.
FoundRows rows_ending(std::string_view text) {
    FoundRows found;
    const RowLabel* open = nullptr;
    const char* value_start = nullptr;
    while (!text.empty()) {
        const char* place = text.data();
        const RowLabel* label = take_row_label(text, place == value_start);
        if (label == nullptr) {
            if (scan::take_word(text).empty()) text.remove_prefix(1);
            continue;
        }
        if (open != nullptr) found.rows.*open->value = row_value(value_start, place);
        if (label->value == &DefinitionRows::class_name) found = {{}, place};
        open = label;
        value_start = text.data();
    }
    if (open != nullptr) found.rows.*open->value = row_value(value_start, text.data());
    return found;
}

// To the end of the line on which its brackets close, less the advice that may follow.
std::string_view declaration_starting(std::string_view text) {
    text = text.substr(0, max_rows_bytes);
    text = text.substr(0, text.find("Class:"));  // brackets that never close must not hide a definition
    std::size_t length = 0;
    for (int depth = 0, pairs = 0; length < text.size(); ++length) {
        if (text.substr(length).starts_with("(be sure") || (text[length] == '\n' && depth == 0 && pairs > 0))
            break;
        if (text[length] == '(') ++depth;
        if (text[length] == ')' && --depth == 0) ++pairs;
    }
    return text.substr(0, length);
}

std::optional<FoundRows> take_rows(std::string_view& text) {
    while (!text.empty()) {
        const std::string_view label = scan::find_phrase(text, "method signature");
        if (label.empty()) break;
        std::string_view above = scan::span(text.data(), label.data());
        above.remove_prefix(above.size() - std::min(above.size(), max_rows_bytes));
        text = scan::span(scan::end_of(label), scan::end_of(text));
        FoundRows found = rows_ending(above);
        if (found.start == nullptr || found.rows.class_name.find('\n') != scan::npos) continue;
        skip_colon(text);
        found.rows.declaration = declaration_starting(text);
        text.remove_prefix(found.rows.declaration.size());
        return found;
    }
    return std::nullopt;
}

// The oldest problems have a definition in their prose, with examples in prose, above the real one.
bool holds_real_examples(std::string_view text, bool same_class_follows) {
    bool has_heading = false;
    bool has_number = false;
    while (!text.empty()) {
        std::string_view line = scan::trim(scan::take_line(text));
        has_heading = has_heading || loose_heading_of(line) == Heading::Examples;
        has_number = has_number || is_case_number(line) || line.starts_with("0)");
        if (has_heading && (has_number || !same_class_follows) && take_result_label(line)) return true;
    }
    return false;
}

bool starts_line(std::string_view text, const char* place) {
    std::string_view before = scan::span(text.data(), place);
    while (before.ends_with(' ') || before.ends_with('\t')) before.remove_suffix(1);
    return before.empty() || before.ends_with('\n') || before.ends_with(scan::bullet);
}

}  // namespace

std::optional<Definition> find_definition(std::string_view text) {
    std::string_view rest = text;
    std::optional<FoundRows> found = take_rows(rest);
    if (!found) return std::nullopt;

    Definition definition;
    definition.below = rest;
    while (const std::optional<FoundRows> next = take_rows(rest)) {
        // The same words may stand in a sentence, or in the strings of an example.
        if (starts_line(text, found->start) && !starts_line(text, next->start)) continue;
        const std::string_view between = scan::span(definition.below.data(), next->start);
        if (holds_real_examples(between, next->rows.class_name == found->rows.class_name)) {
            definition.below = between;
            definition.next_statement = next->start;
            break;
        }
        found = next;
        definition.below = rest;
    }
    definition.above = scan::span(text.data(), found->start);
    definition.rows = found->rows;
    return definition;
}

}  // namespace tckit
