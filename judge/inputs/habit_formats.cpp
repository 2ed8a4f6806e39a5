// The form that the known strings share, and what each of its fields holds.
#include <algorithm>
#include <set>

#include "base/scan.h"
#include "base/strings.h"
#include "inputs/domain.h"
#include "inputs/study.h"

namespace tckit::rules {
namespace {

using Kind = Format::Kind;
using Texts = std::vector<std::string>;

constexpr std::string_view separators[] = {" -> ", ", ", " ", ",", ";", ":", "/"};
constexpr std::string_view signs_of_form =
    "formatted/format/form/list/separated/separating/followed/integer/number/concatenated/concatenation";
constexpr std::string_view signs_of_vocabulary =
    "formatted/format/form/valid/legal/legally/properly/above/following/match";
constexpr std::size_t most_parts = 24;
constexpr std::size_t most_words = 60;
constexpr int deepest_form = 3;

const CharSet character_classes[] = {characters_from('0', '9'), characters_from('a', 'z'),
                                     characters_from('A', 'Z')};

Texts split(std::string_view text, std::string_view separator) {
    Texts pieces;
    for (bool more = !text.empty(); more; more = scan::take_prefix(text, separator))
        pieces.emplace_back(scan::take_front(text, std::min(text.find(separator), text.size())));
    return pieces;
}

bool all_of(const Texts& texts, const std::function<bool(const std::string&)>& test) {
    return std::all_of(texts.begin(), texts.end(), test);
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
    return rows[0].size() <= most_parts && std::all_of(rows.begin(), rows.end(), [&](const Texts& row) {
               return row.size() == rows[0].size();
           });
}

Format form_of(const Texts& texts, int depth);

std::optional<Format> separated_form(const Texts& texts, const std::string& separator, int depth) {
    std::vector<Texts> rows;
    for (const std::string& text : texts) rows.push_back(split(text, separator));
    const Texts pieces = column_of(rows, 0, SIZE_MAX);
    const auto is_split = [](const Texts& row) { return row.size() > 1; };
    if (std::none_of(rows.begin(), rows.end(), is_split) || std::count(pieces.begin(), pieces.end(), "") > 0)
        return std::nullopt;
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
    if (!all_of(heads, is_numeral) && all_of(tails, is_numeral) &&
        std::all_of(rows.begin(), rows.end(), is_split)) {
        const Format rest{.kind = Kind::List, .text = separator, .parts = {form_of(tails, depth + 1)}};
        return Format{.kind = Kind::Sequence, .parts = {form_of(heads, depth + 1), between, rest}};
    }
    const Format item = form_of(pieces, depth + 1);
    // Words and numbers in no fixed order are a language of their own.
    const bool is_mixed = item.kind == Kind::Text && std::any_of(pieces.begin(), pieces.end(), is_numeral);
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
            all_of(column, [&](const std::string& run) { return run == column[0] && !is_numeral(run); });
        const bool follows_field = at > 0 && sequence.parts.back().kind != Kind::Literal;
        if (!is_constant && follows_field) return std::nullopt;
        if (!is_constant && !all_of(column, is_numeral) &&
            !all_of(column, [](const std::string& run) { return scan::is_letter(run[0]); }))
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
    if (all_of(texts, is_numeral)) return {Kind::Numeral};
    for (const std::string_view separator : separators) {
        if (std::optional<Format> form =
                depth < deepest_form ? separated_form(texts, std::string(separator), depth) : std::nullopt)
            return *form;
    }
    return glued_form(texts).value_or(Format());
}

Texts texts_at(Study& study, Place place) {
    Texts texts;
    for (const Node* node : study.nodes(place)) texts.push_back(node->text);
    return texts;
}

void learn_form(Study& study, std::size_t which) {
    const Format& outer = study.book.formats[which];
    const Evidence& evidence = study.evidence[which];
    const bool is_array = outer.kind == Kind::Array;
    if ((is_array ? outer.parts.back() : outer).kind != Kind::Text) return;
    const Texts elements = texts_at(study, (is_array ? outer.parts[0] : outer).place);
    const bool has_spaces = !all_of(elements, [](const std::string& text) { return !contains(text, " "); });
    const bool is_described = study.book.describes_text((is_array ? outer.parts[0] : outer).place);
    if (is_described && !evidence.says(signs_of_form) && !has_spaces) return;
    const bool is_joined =
        evidence.says("concatenated/concatenation") || (has_spaces && contains(study.story, "oncatenat"));
    if (is_array && is_joined && !outer.is_concatenated()) {
        study.book.reform(outer.place, {.kind = Kind::Array, .parts = {{}}});
        study.read_known();
    }
    const Place place = (is_array ? outer.parts.back() : outer).place;
    const Texts texts = texts_at(study, place);
    const Format form = form_of(texts, 0);
    // Digits that may start with 0 are characters.
    const bool is_code = form.kind == Kind::Numeral && !all_of(texts, [](const std::string& text) {
                             return text.size() < 2 || text[0] != '0';
                         });
    if (form.kind == Kind::Text || is_code ||
        !all_of(texts, [&](const std::string& text) { return node_from(form, text).fits; }))
        return;
    const Formats before = study.book.formats;
    study.book.reform(place, form);
    study.read_known();
    const Term all = all_at(study.book.formats, place);
    if (study.adopt(for_each(all, formula(Op::Fits, {all.value})))) return;
    study.book.formats = before;
    study.read_known();
}

// The tightest range that the sentences spell out around the known values, or else just those.
Formula range_habit(const Formula& measure, const std::vector<Number>& values, const Evidence& evidence) {
    const Number least = *std::min_element(values.begin(), values.end()),
                 most = *std::max_element(values.begin(), values.end());
    std::optional<Range> best;
    const std::vector<grammar::Token>& tokens = evidence.tokens;
    for (std::size_t at = 0; at + 4 < tokens.size(); ++at) {
        const std::size_t sign = tokens[at + 1].word == "-" ? 1 : 0;
        const grammar::Token &low = tokens[at + 1 + sign], &high = tokens[at + 3 + sign];
        if (tokens[at].word != "between" || low.kind != grammar::Token::Kind::Number || high.kind != low.kind)
            continue;
        const Range range = {sign == 1 ? 0 - low.number : low.number, high.number};
        if (!(least < range.low) && !(range.high < most) &&
            (!best || range.high - range.low < best->high - best->low))
            best = range;
    }
    return formula(Op::Between,
                   {measure, constant(best ? best->low : least), constant(best ? best->high : most)});
}

Formula one_of(const Term& all, const std::set<std::string>& words) {
    Formula claim = truth(false);
    for (const std::string& word : words)
        claim = either(std::move(claim), formula(Op::Equal, {all.value, quotation(word)}));
    return for_each(all, std::move(claim));
}

// If the story quotes the known words, its other quoted words of the same make belong too.
std::set<std::string> with_story_words(std::set<std::string> words, std::string_view story) {
    std::set<std::string> quoted;
    for (grammar::split_off(story, "\""); !story.empty(); grammar::split_off(story, "\""))
        quoted.emplace(grammar::split_off(story, "\""));
    if (!std::includes(quoted.begin(), quoted.end(), words.begin(), words.end())) return {};
    CharSet letters;
    for (const CharSet& kind : character_classes) {
        if (std::any_of(words.begin(), words.end(),
                        [&](const std::string& word) { return (characters_in(word) & kind).any(); }))
            letters |= kind;
    }
    for (const std::string& word : quoted) {
        if (words.size() < most_words && !word.empty() && (characters_in(word) & ~letters).none())
            words.insert(word);
    }
    return words;
}

void learn_content(Study& study, Place place, bool is_field) {
    const Texts texts = texts_at(study, place);
    const Term all = all_at(study.book.formats, place);
    const std::set<std::string> words(texts.begin(), texts.end());
    const bool is_described = study.book.describes_text(place);
    const Evidence& evidence = study.evidence_on(place);
    const std::set<std::string> told =
        is_described || words.size() < 2 ? std::set<std::string>() : with_story_words(words, study.story);
    CharSet seen;
    for (const std::string& text : words) seen |= characters_in(text);
    const bool is_plain = std::any_of(std::begin(character_classes), std::end(character_classes),
                                      [&](const CharSet& kind) { return (seen & ~kind).none(); });
    const bool is_closed =
        is_field ? 3 * words.size() <= texts.size() && words.size() <= 4
                 : evidence.is_named && evidence.says(signs_of_vocabulary) && !(is_described && is_plain);
    if (words.size() <= most_words && (is_closed || !told.empty()) &&
        study.adopt(one_of(all, told.empty() ? words : told)))
        return;
    if (is_described && !is_field) return;
    // Most of a class stands for all of it.
    for (const CharSet& kind : character_classes) {
        if (3 * (seen & kind).count() >= kind.count()) seen |= kind;
    }
    const Term each = characters_of(all);
    if (!is_described) study.adopt(for_each(each, among(each.value, seen)));
}

void learn_bounds(Study& study, const Domain& domain, const Format& format) {
    const std::vector<const Node*> nodes = study.nodes(format.place);
    const Term all = all_at(study.book.formats, format.place);
    const auto bound = [&](Slot slot, const Formula& measure,
                           const std::function<Number(const Node&)>& value_of) {
        if (nodes.empty() || (domain.by_rules(slot).high < INT64_MAX * domain.unit(slot) &&
                              domain.by_rules(slot).low > -unbounded))
            return;
        std::vector<Number> values;
        values.reserve(nodes.size());
        for (const Node* node : nodes) values.push_back(value_of(*node));
        const bool is_same =
            std::count(values.begin(), values.end(), values[0]) == std::ssize(values) && values.size() > 2;
        study.adopt(for_each(all, is_same ? formula(Op::Equal, {measure, constant(values[0])})
                                          : range_habit(measure, values, study.evidence_on(format.place))));
    };
    const Formula length = formula(Op::Length, {all.value});
    if (format.is_number())
        bound(value_slot(format.place), all.value, [](const Node& node) { return node.number; });
    if (format.kind == Kind::Text)
        bound(length_slot(format.place), length, [](const Node& node) { return node.text.size(); });
    if (format.kind == Kind::Array)
        bound(size_slot(format.place), formula(Op::Size, {all.value}),
              [](const Node& node) { return node.items.size(); });
    if (format.kind == Kind::List)
        study.adopt(for_each(all, formula(Op::AtMost, {constant(1), formula(Op::Size, {all.value})})));
    if (format.kind != Kind::Numeral || nodes.empty() ||
        study.is_kept(finished_rules(for_each(all, negated(formula(Op::Padded, {all.value}))))->front()))
        return;
    study.adopt(for_each(all, formula(Op::Equal, {length, constant(nodes[0]->text.size())})));
}

}  // namespace

void learn_formats(Study& study) {
    for (std::size_t which = 0; which < study.evidence.size(); ++which) {
        if (study.evidence[which].is_concerned) learn_form(study, which);
    }
    study.book.settle();
    const RuleBook before = study.book;
    const Domain domain(before);
    for (const Format* format : formats_by_place(before.formats)) {
        const Format& outer = *std::find_if(before.formats.begin(), before.formats.end(),
                                            [&](const Format& one) { return one.holds(format->place); });
        const bool is_element = outer.kind == Kind::Array && format == &outer.parts[0];
        if (!study.evidence_on(format->place).is_concerned || (is_element && outer.is_concatenated()))
            continue;
        if (format->kind == Kind::Text) learn_content(study, format->place, format != &outer && !is_element);
        learn_bounds(study, domain, *format);
    }
    study.book.settle();
}

}  // namespace tckit::rules
