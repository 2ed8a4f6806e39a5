// Gives strings the form that the known ones share, and learns what each field holds.
#include <map>
#include <set>

#include "base/scan.h"
#include "base/strings.h"
#include "hunt/habits/study.h"

namespace tckit::habits {
namespace {

using Kind = Format::Kind;

constexpr std::string_view signs_of_form =
    "formatted/format/form/list/separated/separating/followed/integer/number/concatenated/concatenation";
constexpr std::string_view signs_of_vocabulary =
    "formatted/format/form/valid/legal/legally/properly/above/following/match";
constexpr std::size_t most_words = 60;

Texts texts_at(Study& study, Place place) {
    Texts texts;
    for (const Node* node : study.nodes(place)) texts.push_back(node->text);
    return texts;
}

void learn_form(Study& study, std::size_t which) {
    const Format& outer = study.book.formats[which];
    const Evidence& evidence = study.evidence[which];
    const bool is_array = outer.kind == Kind::Array;
    if ((is_array ? outer.parts.back() : outer).kind != Kind::Text || outer.type.scalar == Scalar::Char)
        return;
    const Texts elements = texts_at(study, (is_array ? outer.parts[0] : outer).place);
    const bool has_spaces =
        !every_item(elements, [](const std::string& text) { return !contains(text, " "); });
    const bool is_described = study.book.describes_text((is_array ? outer.parts[0] : outer).place);
    if (is_described && !evidence.says(signs_of_form) && !evidence.says(signs_of_vocabulary) && !has_spaces)
        return;
    const bool is_joined =
        evidence.says("concatenated/concatenation") || (has_spaces && contains(study.story, "oncatenat"));
    if (is_array && is_joined && !outer.is_concatenated()) {
        study.book.reform(outer.place, {.kind = Kind::Array, .parts = {{}}});
        study.read_known();
    }
    const Place place = (is_array ? outer.parts.back() : outer).place;
    const Texts texts = texts_at(study, place);
    const Format form = shared_form(
        texts, !is_described || evidence.says(signs_of_form) || evidence.says(signs_of_vocabulary));
    // Digits that may start with 0 are characters.
    const bool is_code = form.kind == Kind::Numeral && !every_item(texts, [](const std::string& text) {
                             return text.size() < 2 || text[0] != '0';
                         });
    if (form.kind == Kind::Text || is_code ||
        !every_item(texts, [&](const std::string& text) { return node_from(form, text).fits; }))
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

template <class Value>
Formula one_of(const Formula& measure, const std::set<Value>& values, Formula (*written)(Value)) {
    Formula claim = truth(false);
    for (const Value& value : values) claim = either(std::move(claim), equal(measure, written(value)));
    return claim;
}

// If the story quotes the known words, its other quoted words of the same make belong too.
std::set<std::string> with_story_words(std::set<std::string> words, std::string_view story) {
    std::set<std::string> quoted;
    for (grammar::split_off(story, "\""); !story.empty(); grammar::split_off(story, "\""))
        quoted.emplace(grammar::split_off(story, "\""));
    if (!std::includes(quoted.begin(), quoted.end(), words.begin(), words.end())) return {};
    CharSet letters;
    for (const CharSet& kind : character_classes) {
        if (any_item(words, [&](const std::string& word) { return (characters_in(word) & kind).any(); }))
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
    const bool is_plain =
        any_item(character_classes, [&](const CharSet& kind) { return (seen & ~kind).none(); });
    const bool is_special = evidence.is_named && evidence.says(signs_of_vocabulary);
    const bool is_closed = is_field
                               ? 3 * words.size() <= texts.size() && words.size() <= (is_plain ? 4 : 20)
                               : is_special && !is_described &&
                                     (!is_plain || (words.size() < texts.size() && !evidence.says("letter")));
    if (words.size() <= most_words && (is_closed || !told.empty()) &&
        study.adopt(for_each(all, one_of(all.value, told.empty() ? words : told, quotation))))
        return;
    if (is_described && !is_field) return;
    // Most of a class stands for all of it.
    for (const CharSet& kind : character_classes) {
        if (!is_special && 3 * (seen & kind).count() >= kind.count()) seen |= kind;
    }
    const Term each = characters_of(all);
    if (!is_described) study.adopt(for_each(each, among(each.value, seen)));
}

// Each form of a choice has few known values, so numbers learn from all that follow the same sign.
// Outside a choice there is no pool.
std::vector<const Node*> pooled_nodes(Study& study, Place place) {
    std::map<Place, char> signs;
    for (const Format* choice : formats_by_place(study.book.formats)) {
        if (choice->kind != Kind::Choice || !choice->holds(place)) continue;
        for (const Format& form : choice->parts) {
            for (std::size_t at = 0; at < form.parts.size(); ++at) {
                const std::string before = at > 0 ? form.parts[at - 1].text : "";
                if (form.parts[at].kind == Kind::Numeral)
                    signs[form.parts[at].place] =
                        before.empty() || scan::is_letter(before.back()) ? ' ' : before.back();
            }
        }
    }
    if (!signs.contains(place)) return {};
    std::vector<const Node*> all;
    for (const auto& [other, sign] : signs) {
        for (const Node* node : sign == signs[place] ? study.nodes(other) : std::vector<const Node*>())
            all.push_back(node);
    }
    return all;
}

void learn_bounds(Study& study, const Domain& domain, const Format& format) {
    const std::vector<const Node*> pool = pooled_nodes(study, format.place);
    const std::vector<const Node*> nodes = pool.empty() ? study.nodes(format.place) : pool;
    const Term all = all_at(study.book.formats, format.place);
    const auto bound = [&](const Formula& measure) {
        const Slot slot = *slot_of(measure);
        if (nodes.empty() || (domain.by_rules(slot).high < INT64_MAX * domain.unit(slot) &&
                              domain.by_rules(slot).low > -unbounded))
            return;
        std::vector<Number> values;
        values.reserve(nodes.size());
        for (const Node* node : nodes)
            values.push_back(measure.is_path()    ? node->number
                             : format.is_string() ? node->text.size()
                                                  : node->items.size());
        const std::set<Number> kinds(values.begin(), values.end());
        Formula range = range_habit(measure, values, study.evidence_on(format.place));
        if (!pool.empty()) range.operands[1] = constant(*kinds.begin());  // an outline has the sign
        const bool is_closed =
            kinds.size() == 1 ? values.size() > 2
                              : measure.is_path() && kinds.size() <= 3 && 8 * kinds.size() <= values.size();
        study.adopt(for_each(all, is_closed ? one_of(measure, kinds, constant) : range));
    };
    const Formula length = length_of(all.value);
    if (format.is_number()) bound(all.value);
    if (format.kind == Kind::Text || format.kind == Kind::Array) bound(size_of(all.value, format));
    if (format.kind == Kind::List)
        study.adopt(for_each(all, at_most(constant(1), formula(Op::Size, {all.value}))));
    if (format.kind != Kind::Numeral || nodes.empty() ||
        study.adopt(for_each(all, negated(formula(Op::Padded, {all.value})))))
        return;
    study.adopt(for_each(all, equal(length, constant(study.nodes(format.place)[0]->text.size()))));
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
        const Format& outer = outermost(before.formats, format->place);
        const bool is_element = outer.kind == Kind::Array && format == &outer.parts[0];
        if (!study.evidence_on(format->place).is_concerned || (is_element && outer.is_concatenated()))
            continue;
        if (format->kind == Kind::Text) learn_content(study, format->place, domain.is_field(format->place));
        learn_bounds(study, domain, *format);
    }
    study.book.settle();
}

}  // namespace tckit::habits
