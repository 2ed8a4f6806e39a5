#include "statement/topcoder/topcoder.h"

#include <algorithm>

#include "markup/vocabulary.h"

namespace tckit {
namespace {

constexpr std::size_t max_rows_bytes = 2000;

using DefinitionRow = std::string_view Definition::*;

const Synonyms<DefinitionRow> row_labels[] = {{&Definition::class_name, {"class"}},
                                              {&Definition::method, {"method"}},
                                              {&Definition::parameters, {"parameters"}},
                                              {&Definition::returns, {"returns"}}};

void skip_colon(std::string_view& text) {
    text = scan::trim_start(text);
    scan::take_mark(text, ':');
    text = scan::trim_start(text);
    scan::take_prefix(text, "- ");  // some extractors put one before every line
}

// Without a colon, only its capital tells a label from a method that is called `returns`.
DefinitionRow take_row_label(std::string_view& text, bool needs_colon) {
    std::string_view rest = text;
    const DefinitionRow* row = take_synonym(rest, row_labels);
    if (row == nullptr) return nullptr;
    if (scan::peek_mark(scan::trim_start(rest)) != ':' && (needs_colon || !scan::is_upper(text.front())))
        return nullptr;
    skip_colon(text = rest);
    return *row;
}

// A value runs up to the next label, so it ends in the bullet of that label's row.
std::string_view row_value(const char* start, const char* end) {
    std::string_view value = scan::trim(scan::span(start, end));
    for (const std::string_view mark : {scan::bullet, std::string_view("\n-"), std::string_view(" -")})
        if (value.ends_with(mark)) value = scan::trim(value.substr(0, value.size() - mark.size()));
    return value;
}

// The rows that end `text`, from its last label "Class" on. `above` only marks where that is.
Definition rows_ending(std::string_view text) {
    Definition found;
    DefinitionRow open = nullptr;
    const char* value_start = nullptr;
    while (!text.empty()) {
        const char* place = text.data();
        const DefinitionRow row = take_row_label(text, place == value_start);
        if (row == nullptr) {
            skip_word(text);
            continue;
        }
        if (open != nullptr) found.*open = row_value(value_start, place);
        if (row == &Definition::class_name) found = {.above = scan::span(place, place)};
        open = row;
        value_start = text.data();
    }
    if (open != nullptr) found.*open = row_value(value_start, text.data());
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

// The first rows in `rest`, which is the end of `text`.
std::optional<Definition> next_definition(std::string_view text, std::string_view rest) {
    for (std::string_view label; !(label = scan::find_phrase(rest, "method signature")).empty();) {
        std::string_view above = scan::span(rest.data(), label.data());
        above.remove_prefix(above.size() - std::min(above.size(), max_rows_bytes));
        rest = scan::span(scan::end_of(label), scan::end_of(rest));
        Definition found = rows_ending(above);
        if (found.above.data() == nullptr || found.class_name.find('\n') != scan::npos) continue;
        skip_colon(rest);
        found.above = scan::span(text.data(), found.above.data());
        found.declaration = declaration_starting(rest);
        found.below = rest.substr(found.declaration.size());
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

bool starts_line(const Definition& definition) {
    const std::string_view before = definition.above.substr(0, definition.above.find_last_not_of(" \t") + 1);
    return before.empty() || ends_with_any(before, {"\n", scan::bullet});
}

}  // namespace

std::optional<Definition> find_definition(std::string_view text) {
    std::optional<Definition> found = next_definition(text, text);
    for (std::optional<Definition> next = found; next && (next = next_definition(text, next->below));) {
        // The same words may stand in a sentence, or in the strings of an example.
        if (starts_line(*found) && !starts_line(*next)) continue;
        const std::string_view between = scan::span(found->below.data(), scan::end_of(next->above));
        if (holds_real_examples(between, next->class_name == found->class_name)) {
            found->below = between;
            break;
        }
        found = next;
    }
    return found;
}

}  // namespace tckit
