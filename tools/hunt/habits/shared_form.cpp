// Finds the form that some strings share.
#include "base/scan.h"
#include "hunt/habits/study.h"

namespace tckit::habits {
namespace {

using Kind = Format::Kind;

constexpr std::string_view separators[] = {" -> ", ", ", " ", ",", ";", ":", "/"};
constexpr std::size_t most_parts = 24;
constexpr std::size_t most_forms = 12;
constexpr int deepest_form = 3;

Texts split(std::string_view text, std::string_view separator) {
    Texts pieces;
    for (bool more = !text.empty(); more; more = scan::take_prefix(text, separator))
        pieces.emplace_back(scan::take_front(text, std::min(text.find(separator), text.size())));
    return pieces;
}

bool is_numeral(const std::string& text) {
    return Number::from_digits(text).has_value();
}

// Runs of digits, runs of letters, and each other character by itself.
Texts runs_in(std::string_view text) {
    Texts runs;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool goes_on = at > 0 && ((scan::is_digit(text[at]) && scan::is_digit(text[at - 1])) ||
                                        (scan::is_letter(text[at]) && scan::is_letter(text[at - 1])));
        (goes_on ? runs.back() : runs.emplace_back()) += text[at];
    }
    return runs;
}

Texts column_of(const std::vector<Texts>& rows, std::size_t first, std::size_t end) {
    Texts column;
    for (const Texts& row : rows) {
        for (std::size_t at = first; at < std::min(end, row.size()); ++at) column.push_back(row[at]);
    }
    return column;
}

bool are_as_long(const std::vector<Texts>& rows) {
    return rows[0].size() <= most_parts &&
           every_item(rows, [&](const Texts& row) { return row.size() == rows[0].size(); });
}

Format form_of(const Texts& texts, int depth);

std::optional<Format> separated_form(const Texts& texts, const std::string& separator, int depth) {
    std::vector<Texts> rows;
    for (const std::string& text : texts) rows.push_back(split(text, separator));
    const Texts pieces = column_of(rows, 0, SIZE_MAX);
    const auto is_split = [](const Texts& row) { return row.size() > 1; };
    if (!any_item(rows, is_split) || has_item(pieces, "")) return std::nullopt;
    const Format between{.kind = Kind::Literal, .text = separator};
    if (are_as_long(rows)) {
        Format sequence{Kind::Sequence};
        for (std::size_t at = 0; at < rows[0].size(); ++at) {
            if (at > 0) sequence.parts.push_back(between);
            sequence.parts.push_back(form_of(column_of(rows, at, at + 1), depth + 1));
        }
        return sequence;
    }
    // A name, and then numbers.
    const Texts heads = column_of(rows, 0, 1), tails = column_of(rows, 1, SIZE_MAX);
    if (!every_item(heads, is_numeral) && every_item(tails, is_numeral) && every_item(rows, is_split)) {
        const Format rest{.kind = Kind::List, .text = separator, .parts = {form_of(tails, depth + 1)}};
        return Format{.kind = Kind::Sequence, .parts = {form_of(heads, depth + 1), between, rest}};
    }
    const Format item = form_of(pieces, depth + 1);
    // Signs and numbers in no fixed order are a language of their own.
    const bool is_mixed =
        item.kind == Kind::Text && any_item(pieces, is_numeral) &&
        !every_item(pieces, [](const std::string& piece) { return scan::is_word_part(piece[0]); });
    return is_mixed ? std::nullopt
                    : std::optional(Format{.kind = Kind::List, .text = separator, .parts = {item}});
}

// "3b", "12.50", "a->b"
std::optional<Format> glued_form(const Texts& texts) {
    std::vector<Texts> rows;
    for (const std::string& text : texts) rows.push_back(runs_in(text));
    if (!are_as_long(rows) || rows[0].size() < 2) return std::nullopt;
    Format sequence{Kind::Sequence};
    for (std::size_t at = 0; at < rows[0].size(); ++at) {
        const Texts column = column_of(rows, at, at + 1);
        const bool is_constant =
            every_item(column, [&](const std::string& run) { return run == column[0] && !is_numeral(run); });
        const bool follows_field = at > 0 && sequence.parts.back().kind != Kind::Literal;
        if (!is_constant && follows_field) return std::nullopt;
        if (!is_constant && !every_item(column, is_numeral) &&
            !every_item(column, [](const std::string& run) { return scan::is_letter(run[0]); }))
            return std::nullopt;
        if (is_constant && at > 0 && !follows_field) {
            sequence.parts.back().text += column[0];
        } else {
            sequence.parts.push_back({.kind = is_constant             ? Kind::Literal
                                              : is_numeral(column[0]) ? Kind::Numeral
                                                                      : Kind::Text,
                                      .text = is_constant ? column[0] : ""});
        }
    }
    return sequence;
}

Format form_of(const Texts& texts, int depth) {
    if (texts.empty()) return {};
    if (every_item(texts, is_numeral)) return {Kind::Numeral};
    for (const std::string_view separator : separators) {
        if (std::optional<Format> form =
                depth < deepest_form ? separated_form(texts, std::string(separator), depth) : std::nullopt)
            return *form;
    }
    return glued_form(texts).value_or(Format());
}

bool has_digit(const std::string& text) {
    return any_item(text, scan::is_digit);
}

// "IF 2 ELSE 0" has the outline "IF <integer> ELSE <integer>".
Format outline_of(const std::string& text) {
    Format sequence{Kind::Sequence};
    for (const std::string& run : runs_in(text)) {
        const Kind kind = is_numeral(run) ? Kind::Numeral : Kind::Literal;
        if (sequence.parts.empty() || sequence.parts.back().kind != kind) sequence.parts.push_back({kind});
        if (kind == Kind::Literal) sequence.parts.back().text += run;
    }
    if (!has_digit(text) || sequence.parts.size() > most_parts) return {.kind = Kind::Literal, .text = text};
    return sequence;
}

std::optional<Format> outlines_of(const Texts& texts) {
    Format choice{Kind::Choice};
    for (const std::string& text : texts) {
        if (!node_from(choice, text).fits) choice.parts.push_back(outline_of(text));
        if (choice.parts.size() > most_forms) return std::nullopt;
    }
    return choice;
}

// Numbers that are left inside plain text are freed by a choice of outlines: of the whole text if it has few,
// or else of each field. A list of words stays what it is.
Format with_choices(Format form, const Texts& texts) {
    std::vector<Texts> inner(form.parts.size());
    for (const std::string& text : texts) {
        const Node node = node_from(form, text);
        for (const Node& item : node.items) inner[0].push_back(item.text);
        for (std::size_t at = 0; at < node.fields.size(); ++at) inner[at].push_back(node.fields[at].text);
    }
    const auto is_word = [](const std::string& text) { return every_item(text, scan::is_word_part); };
    const bool is_word_list =
        form.kind == Kind::List && form.parts[0].kind == Kind::Text && every_item(inner[0], is_word);
    Format refined = form;
    bool is_mixed = form.kind == Kind::Text && any_item(texts, has_digit);
    for (std::size_t at = 0; at < inner.size(); ++at) {
        refined.parts[at] = with_choices(form.parts[at], inner[at]);
        is_mixed |= refined.parts[at].kind == Kind::Choice;
    }
    const std::optional<Format> choice = is_mixed ? outlines_of(texts) : std::nullopt;
    if (choice && (!is_word_list || 3 * choice->parts.size() <= texts.size())) return *choice;
    return is_word_list ? form : refined;
}

}  // namespace

Format shared_form(const Texts& texts, bool may_choose) {
    return may_choose ? with_choices(form_of(texts, 0), texts) : form_of(texts, 0);
}

}  // namespace tckit::habits
